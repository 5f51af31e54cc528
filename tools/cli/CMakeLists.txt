FetchContent_Declare(CLI11 SYSTEM
  GIT_REPOSITORY https://github.com/CLIUtils/CLI11.git
  GIT_TAG v2.4.2
  FIND_PACKAGE_ARGS)
FetchContent_Declare(nlohmann_json SYSTEM
  GIT_REPOSITORY https://github.com/nlohmann/json.git
  GIT_TAG v3.11.3 GIT_SHALLOW ON
  FIND_PACKAGE_ARGS)
FetchContent_MakeAvailable(CLI11 nlohmann_json)
include("${PROJECT_SOURCE_DIR}/cmake/Utf8.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/Xml.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/Yaml.cmake")

add_subdirectory(explain)

# What the doctor and explain work out without looking at the machine. The tests compile it too.
set(advice_sources
  columns.cpp
  doctor/judge.cpp
  doctor/judge_compiler.cpp
  doctor/judge_driver.cpp
  doctor/judge_extras.cpp
  doctor/judge_toolkit.cpp
  doctor/parse.cpp
  explain/diagnose.cpp
  explain/page.cpp
  explain/words.cpp)
list(TRANSFORM advice_sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
add_library(warpwise_advice INTERFACE)
target_sources(warpwise_advice INTERFACE ${advice_sources})
target_include_directories(warpwise_advice INTERFACE .)
target_link_libraries(warpwise_advice INTERFACE warpwise_problems warpwise_utf8)

add_executable(warpwise_cli
  main.cpp
  as_saved.cpp
  backend.cpp
  catalogue.cpp
  checkout.cpp
  driver.cpp
  doctor/gather.cpp
  doctor/json.cpp
  exercise/answer.cpp
  exercise/build.cpp
  exercise/checker.cpp
  exercise/confinement.cpp
  exercise/counts.cpp
  exercise/data_file.cpp
  exercise/debugging.cpp
  exercise/doubts.cpp
  exercise/exercise.cpp
  exercise/judge.cpp
  exercise/link_log.cpp
  exercise/precompiled.cpp
  exercise/profiling.cpp
  exercise/proof.cpp
  exercise/run_case.cpp
  exercise/session.cpp
  exercise/symbols.cpp
  exercise/workspace.cpp
  gpu.cpp
  language.cpp
  nvcc.cpp
  parts.cpp
  profile_page.cpp
  simulator.cpp
  single_file.cpp
  single_header.cpp
  tally.cpp
  text.cpp
  toolkit.cpp
  trial.cpp
  commands/bench.cpp
  commands/calibrate.cpp
  commands/check.cpp
  commands/debug.cpp
  commands/demo.cpp
  commands/doctor.cpp
  commands/exec.cpp
  commands/explain.cpp
  commands/export.cpp
  commands/grade.cpp
  commands/hint.cpp
  commands/list.cpp
  commands/new.cpp
  commands/profile.cpp
  commands/run.cpp
  commands/site.cpp
  commands/test.cpp
  commands/watch.cpp)
set_target_properties(warpwise_cli PROPERTIES OUTPUT_NAME warpwise)
target_include_directories(warpwise_cli PRIVATE . .. "${PROJECT_SOURCE_DIR}/lessons")
target_link_libraries(warpwise_cli PRIVATE warpwise_process warpwise_source CLI11::CLI11 ${CMAKE_DL_LIBS})
target_link_libraries(warpwise_cli PRIVATE warpwise_advice nlohmann_json::nlohmann_json)
target_link_libraries(warpwise_cli PRIVATE warpwise::warpwise)
target_link_libraries(warpwise_cli PRIVATE pugixml::pugixml warpwise_utf8 warpwise_yaml)
if(WIN32)
  target_sources(warpwise_cli PRIVATE doctor/machine_windows.cpp)
else()
  target_sources(warpwise_cli PRIVATE doctor/machine_posix.cpp)
  add_subdirectory(grade)  # It needs a sandbox, which Windows lacks.
endif()
target_compile_definitions(warpwise_cli PRIVATE
  WARPWISE_VERSION="${PROJECT_VERSION}"
  WARPWISE_HAS_SIMULATOR=$<TARGET_EXISTS:warpwise_sim>
  WARPWISE_DEFAULT_CXX="${CMAKE_CXX_COMPILER}"
  WARPWISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  WARPWISE_STB_INCLUDE_DIR="${STB_INCLUDE_DIR}")
warpwise_define_nvcc_flags(warpwise_cli)
warpwise_use_utf8(warpwise_cli)

add_dependencies(warpwise_cli warpwise_image)
if(TARGET warpwise-confine)
  add_dependencies(warpwise_cli warpwise-confine)
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(warpwise_cli PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-O0;-Wa,-mbig-obj>")
elseif(NOT MSVC)
  # A student waits for the first build. Unoptimised, with the standard headers read once for
  # several files, it takes a fraction of the time.
  target_compile_options(warpwise_cli PRIVATE -O0)
  set_target_properties(warpwise_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(WIN32)  # The macros of windows.h would reach the other files.
    set_source_files_properties(doctor/machine_windows.cpp driver.cpp nvcc.cpp PROPERTIES
      SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endif()

# What the launcher brings up to date.
add_custom_target(warpwise_tools DEPENDS warpwise_cli "$<TARGET_NAME_IF_EXISTS:warpwise-cc>")
