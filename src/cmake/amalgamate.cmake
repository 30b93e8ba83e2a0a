# Writes the core library as one header. Usage: cmake -DOUTPUT=FILE -DVERSION=X.Y.Z -P amalgamate.cmake
cmake_minimum_required(VERSION 3.21)
set(root ${CMAKE_CURRENT_LIST_DIR}/../..)
set(library ${root}/src/library)

# Replaces each of our own includes by its file, the first time it occurs. A file of queries
# is included once for each dimension.
set(beside arc motion space)
set(body "")
foreach(header IN LISTS beside ITEMS segcircle detail/definitions)
  string(APPEND body "#include \"segcircle/${header}.hpp\"\n")
endforeach()
while(body MATCHES "#include \"([^\"]*)\"\n")
  set(line ${CMAKE_MATCH_0})
  set(name ${CMAKE_MATCH_1})
  file(READ ${library}/include/${name} text)
  string(FIND "${body}" "${line}" place)
  string(SUBSTRING "${body}" 0 ${place} before)
  string(SUBSTRING "${body}" ${place} -1 after)
  string(LENGTH "${line}" length)
  string(SUBSTRING "${after}" ${length} -1 after)
  set(title "// ---- ${name}\n")
  string(FIND "${before}" "${title}" earlier)
  if(earlier EQUAL -1 OR name MATCHES "[.]inc$")
    set(body "${before}\n${title}${text}\n${after}")
  else()
    set(body "${before}${after}")
  endif()
endwhile()

string(REGEX MATCHALL "#include <[a-z_]*>\n" standard_headers "${body}")
list(REMOVE_DUPLICATES standard_headers)
list(SORT standard_headers)
list(JOIN standard_headers "" standard_headers)
string(REGEX REPLACE "#include <[a-z_]*>\n|#pragma once\n" "" body "${body}")
string(REGEX REPLACE "\n\n\n+" "\n\n" body "${body}")

file(READ ${root}/LICENSE licence)
file(WRITE ${OUTPUT} "// segcircle ${VERSION} in one generated header. Include it anywhere, and link nothing.
/*
${licence}*/
#ifndef SEGCIRCLE_SINGLE_HEADER
#define SEGCIRCLE_SINGLE_HEADER

${standard_headers}
${body}
#endif
")

# So that a program can move between this and the compiled library.
get_filename_component(folder ${OUTPUT} DIRECTORY)
foreach(header IN LISTS beside)
  file(WRITE ${folder}/${header}.hpp "#include \"segcircle.hpp\"\n")
endforeach()
