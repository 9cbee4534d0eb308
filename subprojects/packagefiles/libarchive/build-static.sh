#!/bin/sh
# Usage: build-static.sh CMAKE SOURCE_FOLDER BUILD_FOLDER OUTPUT
# With zlib alone, libarchive leaves bzip2, xz and zstd to the programs of those names.
set -eu
cmake=$1 source=$2 build=$3 output=$4

set --
for part in ACL BZip2 CAT CPIO EXPAT ICONV LIBB2 LIBXML2 LZ4 LZMA OPENSSL PCRE2POSIX PCREPOSIX \
    TAR TEST UNZIP WERROR XATTR ZSTD; do
    set -- "$@" "-DENABLE_$part=OFF"
done
"$cmake" -S "$source" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_POSITION_INDEPENDENT_CODE=ON "$@"
"$cmake" --build "$build" --target archive_static
cp "$build/libarchive/libarchive.a" "$output"
