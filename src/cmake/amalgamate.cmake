# Writes the core library as one header. Usage: cmake -DOUTPUT=FILE -DVERSION=X.Y.Z -P amalgamate.cmake
cmake_minimum_required(VERSION 3.21)
set(root ${CMAKE_CURRENT_LIST_DIR}/../..)
set(library ${root}/src/library)

# Replaces each of our own includes by its file, the first time it occurs.
set(body "#include \"segcircle/segcircle.hpp\"\n")
file(GLOB sources RELATIVE ${library}/source ${library}/source/*.cpp)
foreach(source IN LISTS sources)
  string(APPEND body "#include \"${source}\"\n")
endforeach()
while(body MATCHES "#include \"([^\"]*)\"\n")
  set(line ${CMAKE_MATCH_0})
  set(name ${CMAKE_MATCH_1})
  if(name MATCHES "^segcircle/")
    file(READ ${library}/include/${name} text)
  else()
    file(READ ${library}/source/${name} text)
  endif()
  string(FIND "${body}" "${line}" place)
  string(SUBSTRING "${body}" 0 ${place} before)
  string(SUBSTRING "${body}" ${place} -1 after)
  string(REPLACE "${line}" "" after "${after}")
  set(title "// ---- ${name}\n")
  string(FIND "${before}" "${title}" earlier)
  if(earlier EQUAL -1)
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

# In a header, each definition is inline, has one identity, and is instantiated where it is used.
string(REPLACE "#define SEGCIRCLE_COMPILED\n" "#define SEGCIRCLE_COMPILED inline\n" body "${body}")
string(REPLACE "\nnamespace {" "\ninline namespace helpers {" body "${body}")
string(REGEX REPLACE "\ntemplate [^<][^;]*;" "" body "${body}")
string(REGEX REPLACE "\n\n\n+" "\n\n" body "${body}")

file(READ ${root}/LICENSE licence)
file(WRITE ${OUTPUT} "// segcircle ${VERSION} in one generated header. Include it anywhere, and link nothing.
/*
${licence}*/
#ifndef SEGCIRCLE_SINGLE_HEADER
#define SEGCIRCLE_SINGLE_HEADER

${standard_headers}
#ifdef SEGCIRCLE_DETAIL_UNEXPORTED  // For the C library.
namespace {
#endif
${body}#ifdef SEGCIRCLE_DETAIL_UNEXPORTED
}  // namespace
#endif

#endif
")
