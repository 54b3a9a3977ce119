#include "files/compression.hpp"

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>

#include "base/error.hpp"

namespace tamaya::files {

std::string inflated(std::string_view packed, std::size_t limit) {
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  std::string bytes;
  std::array<char, 1 << 15> piece{};
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) throw Error("its packed data is damaged or cut short");
    bytes.append(piece.data(), piece.size() - stream.avail_out);
    if (bytes.size() > limit) throw Error(fmt::format("it unpacks to more than {} bytes", limit));
  }
  return bytes;
}

}  // namespace tamaya::files
