pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)

add_executable(reticle-write-networks median/write_networks.cpp median/network.cpp)
target_include_directories(reticle-write-networks PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(reticle-write-networks PRIVATE fmt::fmt)
set_target_properties(reticle-write-networks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

function(write_median_networks device result)
    set(header ${CMAKE_CURRENT_BINARY_DIR}/generated/${device}_networks.h)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generated)
    add_custom_command(OUTPUT ${header} COMMAND reticle-write-networks ${device} > ${header} DEPENDS reticle-write-networks)
    set(${result} ${header} PARENT_SCOPE)
endfunction()
write_median_networks(cpu networks)

add_library(reticle_filters STATIC
    align/align_channel.cpp
    align/register.cpp
    align/stabilise.cpp
    align/unbleach.cpp
    align/warp.cpp
    bilateral/bilateral.cpp
    bilateral/bilateral_cpu.cpp
    catalog.cpp
    channels/channels.cpp
    channels/file.cpp
    clahe/clahe.cpp
    classify/classify.cpp
    classify/features.cpp
    classify/objects.cpp
    classify/pixels.cpp
    classify/strokes.cpp
    common/channel_operation.cpp
    common/convert_task.cpp
    common/cpu.cpp
    common/fourier_cpu.cpp
    common/host_device.cpp
    common/input_statistics.cpp
    common/metric.cpp
    convert/convert.cpp
    crop/crop.cpp
    deconvolve/convolve.cpp
    deconvolve/convolve_cpu.cpp
    deconvolve/deconvolve.cpp
    denoise/denoise.cpp
    denoise/nlm_cpu.cpp
    denoise/windows_cpu.cpp
    display/counts_cpu.cpp
    display/display_cpu.cpp
    distance/distance.cpp
    distance/distance_cpu.cpp
    distance/grow.cpp
    edit/edit_labels.cpp
    frequency/bandpass.cpp
    frequency/spectrum.cpp
    frequency/transform_cpu.cpp
    kernel/hosted.cpp
    kernel/kernel.cpp
    kernel/program.cpp
    label/components.cpp
    label/holes.cpp
    label/label.cpp
    label/runs.cpp
    label/runs_cpu.cpp
    label/spilled_mask.cpp
    measure/columns.cpp
    measure/drawn_statistics.cpp
    measure/measure.cpp
    measure/pieces.cpp
    measure/select.cpp
    measure/shape.cpp
    measure/label_statistics.cpp
    tables/colocalise.cpp
    tables/compare_groups.cpp
    tables/compute.cpp
    tables/formula.cpp
    tables/formula_terms.cpp
    tables/join.cpp
    tables/paint.cpp
    tables/summarise.cpp
    tables/tables.cpp
    tables/where.cpp
    median/median.cpp
    median/median_compiled.cpp
    median/median_counts.cpp
    median/median_network.cpp
    median/median_ranks.cpp
    median/network.cpp
    median/program.cpp
    mesh/mesh.cpp
    network/inference.cpp
    network/network.cpp
    network/processed.cpp
    network/tiling.cpp
    nuclei/convolution_cpu.cpp
    nuclei/diameter.cpp
    nuclei/layers.cpp
    nuclei/nuclei.cpp
    nuclei/scaled_network.cpp
    nuclei/unet.cpp
    pointwise/pointwise.cpp
    pointwise/pointwise_cpu.cpp
    pointwise/single_precision.cpp
    projection/projection.cpp
    raycast/annotations.cpp
    raycast/guides.cpp
    raycast/lettering.cpp
    raycast/operation.cpp
    raycast/presets.cpp
    raycast/raycast_cpu.cpp
    raycast/raycast_reference.cpp
    raycast/volume_scene.cpp
    raycast/parameters.cpp
    raycast/parameters_of_view.cpp
    raycast/transfer.cpp
    raycast/viewpoint.cpp
    raycast/volumes.cpp
    regions/covered.cpp
    regions/regions.cpp
    resample/regrid_cpu.cpp
    resample/resample.cpp
    resample/reslice.cpp
    ridges/ridges.cpp
    separable/extremes_cpu.cpp
    separable/morphology.cpp
    separable/rows_cpu.cpp
    separable/separable.cpp
    separable/smoothing.cpp
    separable/sums_cpu.cpp
    skeleton/branches.cpp
    skeleton/skeleton.cpp
    sobel/sobel.cpp
    spots/spots.cpp
    stains/stains.cpp
    thickness/thickness.cpp
    threshold/methods.cpp
    threshold/threshold.cpp
    tonemap/tonemap.cpp
    tonemap/tonemap_cpu.cpp
    tonemap/tonemap_reference.cpp
    track/assignment.cpp
    track/beliefs.cpp
    track/frame.cpp
    track/kymograph.cpp
    track/linking.cpp
    track/tails.cpp
    track/track.cpp
    track/tracks.cpp
    watershed/flood.cpp
    watershed/landscape.cpp
    watershed/settle.cpp
    watershed/watershed.cpp
    ${networks})
target_include_directories(reticle_filters PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(reticle_filters PUBLIC reticle_core PRIVATE TBB::tbb PkgConfig::highway ${OPENCV_CORE_LIBRARY})
target_include_directories(reticle_filters SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
# Loops with square roots and comparisons vectorise only if they need neither set errno nor trap. Values do not change.
target_compile_options(reticle_filters PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno -fno-trapping-math)
# Every further instruction set is another compilation of each Highway loop. The loops keep vectors in arrays, which
# Arm's scalable ones cannot be in.
set(arm "HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128")
target_compile_definitions(reticle_filters PRIVATE "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|${arm})")
precompile_headers(reticle_filters)
# Their hash makes a compiler cache see that the weights have changed.
set(weights ${CMAKE_CURRENT_SOURCE_DIR}/nuclei/weights.bin)
file(SHA256 ${weights} weights_hash)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
set_source_files_properties(nuclei/unet.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "RETICLE_NUCLEI_WEIGHTS=\"${weights}\";RETICLE_NUCLEI_HASH=x${weights_hash}")
# GCC 12 misjudges the clean-up of a braced list of aggregates.
set_source_files_properties(raycast/presets.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
