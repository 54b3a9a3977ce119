#include <tamaya/draw/curve.hpp>

#include <stdexcept>
#include <string>

namespace tamaya::draw::detail {

void rejectCurve(const char* reason) { throw std::invalid_argument(std::string("Curve: ") + reason); }

}  // namespace tamaya::draw::detail
