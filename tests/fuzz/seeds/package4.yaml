format_version: 0.4.10
inputs:
- name: raw
  axes: bcyx
  shape: {min: [1, 2, 16, 16], step: [0, 0, 16, 16]}
  preprocessing:
  - {name: zero_mean_unit_variance, kwargs: {axes: xy, mean: [5, 6], std: 2}}
  - {name: scale_range, kwargs: {axes: xy, min_percentile: 1, max_percentile: 99}}
outputs:
- name: out
  axes: bcyx
  halo: [0, 0, 4, 4]
  shape: {reference_tensor: raw, scale: [1, 0, 0.5, 2], offset: [0, 1.5, -2, 0]}
  postprocessing: [{name: sigmoid}]
test_inputs: [in.npy]
test_outputs: [out.npy]
weights: {onnx: {source: weights.onnx}}
