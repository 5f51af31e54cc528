# For `warpwise test --full`: nothing that a student sees may depend on the version of Clang.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
foreach(age OLDEST NEWEST)
  foreach(class Cases Counts Marks)
    string(TOLOWER ${age}_clang_${class} name)
    add_test(NAME ${name}
      COMMAND "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_clang.py" ${class})
    set_tests_properties(${name} PROPERTIES LABELS clangs ENVIRONMENT
      "WARPWISE_COMMAND=${WARPWISE_TEST_COMMAND};OTHER_CLANG=${WARPWISE_${age}_CLANG}")
  endforeach()
  # A class is graded with precompiled headers, and no other test here has any.
  string(TOLOWER ${age}_clang_shortcuts name)
  add_test(NAME ${name}
    COMMAND "${Python3_EXECUTABLE}" -B "${PROJECT_SOURCE_DIR}/tests/tools/grade/test_shortcuts.py")
  set_tests_properties(${name} PROPERTIES LABELS clangs ENVIRONMENT
    "WARPWISE_COMMAND=${WARPWISE_TEST_COMMAND};WARPWISE_CLANG=${WARPWISE_${age}_CLANG};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/library/homework")
endforeach()
