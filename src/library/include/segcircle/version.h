/* The version of these headers, for C and C++. The build and the packages take theirs from here. */
#ifndef SEGCIRCLE_VERSION_H
#define SEGCIRCLE_VERSION_H

/* NOLINTBEGIN(modernize-macro-to-enum): they are for #if. */
#define SEGCIRCLE_VERSION_MAJOR 0
#define SEGCIRCLE_VERSION_MINOR 2
#define SEGCIRCLE_VERSION_PATCH 0
/* NOLINTEND(modernize-macro-to-enum) */
#define SEGCIRCLE_VERSION_STRING "0.2.0"

/* One number to compare: 1.2.3 would be 10203. */
#define SEGCIRCLE_VERSION \
  (SEGCIRCLE_VERSION_MAJOR * 10000 + SEGCIRCLE_VERSION_MINOR * 100 + SEGCIRCLE_VERSION_PATCH)

#endif
