format_version: 0.5.3
inputs:
- id: raw
  axes:
  - {type: batch}
  - {type: channel, channel_names: [a]}
  - {type: space, id: y, size: 48}
  - {type: space, id: x, size: {min: 8, step: 4}}
  preprocessing: [{id: clip, kwargs: {min: 0, max_percentile: 99, axes: [x, y]}}]
  test_tensor: {source: in.npy}
outputs:
- axes:
  - {type: batch}
  - {type: space, id: y, size: 40}
  - {type: space, id: x, halo: 3, scale: 2, size: {tensor_id: raw, axis_id: x, offset: -2}}
  postprocessing: [{id: scale_mean_variance, kwargs: {reference_tensor: raw}}]
config: {bioimageio: {reproducibility_tolerance: [{absolute_tolerance: 0.01}]}}
weights: {onnx: {source: weights.onnx}}
