add_executable(warpwise-cc
  alignments.cpp as_nvcc.cpp bounds.cpp clang.cpp compiler.cpp cuda_files.cpp debug_marks.cpp
  debug_table.cpp files.cpp fused_runs.cpp ir_text.cpp main.cpp missing_features.cpp pinning.cpp
  pointers.cpp request.cpp respelling.cpp rules.cpp source_map.cpp struct_copies.cpp target.cpp)
# It decodes PTX as the engine does, to refuse what the engine would.
target_link_libraries(warpwise-cc PRIVATE warpwise_process warpwise_sim warpwise_source)
target_include_directories(warpwise-cc PRIVATE ../runtime)
target_compile_definitions(warpwise-cc PRIVATE
  WARPWISE_DEFAULT_CXX="${CMAKE_CXX_COMPILER}" WARPWISE_VERSION="${PROJECT_VERSION}")
# The first demo waits for it to compile, and every program for it to edit Clang's IR.
target_compile_options(warpwise-cc PRIVATE -O1)
set_target_properties(warpwise-cc PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
warpwise_use_utf8(warpwise-cc)

if(WIN32)  # It links this into every program.
  add_library(warpwise_utf8_program STATIC
    "${PROJECT_SOURCE_DIR}/cmake/windows/utf8.rc" "${PROJECT_SOURCE_DIR}/cmake/windows/utf8_console.cpp")
  add_dependencies(warpwise-cc warpwise_utf8_program)
endif()

# It finds the runtime and the headers beside its own folder, here as in an installation.
include("${PROJECT_SOURCE_DIR}/cmake/Mirror.cmake")
warpwise_mirror("${PROJECT_SOURCE_DIR}/tools/sim/include" "${PROJECT_BINARY_DIR}/include/warpwise-sim" WATCHED)
include("${PROJECT_SOURCE_DIR}/cmake/Cccl.cmake")
