# shellcheck shell=bash
# The compilers, and what runs their programs. The other scripts here source it.
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=$here/../..

# Sets `compiler` and `emulator`.
# shellcheck disable=SC2034
choose() {
  local windows=x86_64-w64-mingw32 runtime
  emulator=()
  case $1 in
    gcc) compiler=(g++) ;;
    clang) compiler=(clang++-19) ;;
    libc++) compiler=(clang++-19 -stdlib=libc++) ;;
    gcc-arm) compiler=(aarch64-linux-gnu-g++ -static) emulator=(qemu-aarch64) ;;
    clang-arm) compiler=(clang++-19 --target=aarch64-linux-gnu -static) emulator=(qemu-aarch64) ;;
    32-bit) compiler=(i686-linux-gnu-g++ -static) ;;
    big-endian) compiler=(s390x-linux-gnu-g++ -static) emulator=(qemu-s390x) ;;
    windows) compiler=("$windows-g++-posix" -static) emulator=(wine) ;;
    microsoft-mode)
      runtime=$(dirname "$("$windows-g++-posix" -print-libgcc-file-name)")
      compiler=(clang++-19 "--target=$windows" -static -pthread -Qunused-arguments "-L$runtime"
        -nostdinc++ -isystem "$runtime/include/c++" -isystem "$runtime/include/c++/$windows"
        -fms-extensions -fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20
        -include "$here/as_msvc.hpp")
      emulator=(wine)
      ;;
  esac
  compiler+=(-std=c++17 "-I$root/src/library/include")
}

# each_line FUNCTION: calls it on each line of the input, on all cores.
each_line() { xargs -L 1 -P "$(getconf _NPROCESSORS_ONLN)" "$0" "$build" --call "$1"; }

build=$1
mkdir -p "$build"
