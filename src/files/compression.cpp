#include "files/compression.hpp"

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>

#include "base/error.hpp"
#include "base/memory.hpp"

namespace tamaya::files {

namespace {

// Hands each piece to `take` until that gives false. Tells whether the stream came to its proper end.
template <class Take>
bool inflatePieces(std::string_view packed, Take take) {
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  std::array<char, 1 << 15> piece{};
  int status = Z_OK;
  while (status == Z_OK) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (!take(std::string_view(piece.data(), piece.size() - stream.avail_out))) return false;
  }
  return status == Z_STREAM_END;
}

}  // namespace

std::string inflated(std::string_view packed, std::size_t limit) {
  std::string bytes;
  const bool isWhole = inflatePieces(packed, [&](std::string_view piece) {
    if (bytes.size() + piece.size() > bytes.capacity()) requireMemory(2 * bytes.size());
    return (bytes += piece).size() <= limit;
  });
  if (bytes.size() > limit) throw Error(fmt::format("it unpacks to more than {} bytes", limit));
  if (!isWhole) throw Error("its packed data is damaged or cut short");
  return bytes;
}

bool inflatesPast(std::string_view packed, std::size_t limit) {
  std::size_t size = 0;
  inflatePieces(packed, [&](std::string_view piece) { return (size += piece.size()) <= limit; });
  return size > limit;
}

}  // namespace tamaya::files
