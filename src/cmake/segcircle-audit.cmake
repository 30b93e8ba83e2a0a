# segcircle_add_audit(NAME COMMAND program [argument...] [BASELINE file] [OPTIONS option...])
#
# Registers `segcircle audit` with CTest. `program` may be an executable target. The test runs in the
# current source directory, and writes NAME.json, NAME.xml and NAME.html to the binary directory.
function(segcircle_add_audit name)
  cmake_parse_arguments(PARSE_ARGV 1 audit "" BASELINE "COMMAND;OPTIONS")
  if(NOT audit_COMMAND OR audit_UNPARSED_ARGUMENTS OR audit_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR
      "Usage: segcircle_add_audit(NAME COMMAND program... [BASELINE file] [OPTIONS option...])")
  endif()
  if(NOT TARGET segcircle::program)
    message(FATAL_ERROR "segcircle_add_audit needs segcircle built with SEGCIRCLE_BUILD_PROGRAM=ON")
  endif()

  list(POP_FRONT audit_COMMAND program)
  if(TARGET ${program})
    set(program $<TARGET_FILE:${program}>)
  endif()
  if(audit_BASELINE)
    list(APPEND audit_OPTIONS --baseline ${audit_BASELINE})
  endif()
  set(report ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_test(NAME ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMAND segcircle::program audit --json ${report}.json --junit ${report}.xml
      --html ${report}.html ${audit_OPTIONS} -- ${program} ${audit_COMMAND})
endfunction()
