find_package(TBB REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)

add_library(reticle_filters STATIC
    bilateral/bilateral.cpp
    bilateral/bilateral_cpu.cpp
    catalog.cpp
    common/channel_operation.cpp
    common/cpu.cpp
    common/host_device.cpp
    convert/convert.cpp
    crop/crop.cpp
    display/display_cpu.cpp
    median/median.cpp
    median/median_histogram.cpp
    median/median_network.cpp
    median/network.cpp
    median/program.cpp
    project/project.cpp
    raycast/annotations.cpp
    raycast/guides.cpp
    raycast/lettering.cpp
    raycast/operation.cpp
    raycast/presets.cpp
    raycast/raycast_cpu.cpp
    raycast/raycast_reference.cpp
    raycast/subject.cpp
    raycast/table.cpp
    raycast/table_of_view.cpp
    raycast/transfer.cpp
    raycast/viewpoint.cpp
    raycast/volumes.cpp
    resample/regrid_cpu.cpp
    resample/regrid_operation.cpp
    resample/resample.cpp
    resample/reslice.cpp
    sobel/sobel.cpp
    tonemap/tonemap.cpp
    tonemap/tonemap_cpu.cpp
    tonemap/tonemap_reference.cpp)
target_link_libraries(reticle_filters PUBLIC reticle_core PRIVATE TBB::tbb PkgConfig::highway)
# Loops with square roots and comparisons vectorise only if they need neither set errno nor trap. Values do not change.
target_compile_options(reticle_filters PRIVATE -O3 -fno-math-errno -fno-trapping-math)
# Every further instruction set is another compilation of each Highway loop.
target_compile_definitions(reticle_filters PRIVATE "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL)")
# GCC 12 misjudges the clean-up of a braced list of aggregates.
set_source_files_properties(raycast/presets.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
