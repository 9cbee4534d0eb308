#include "plugin/scan.hpp"

#include "plugin/scan_avx2.hpp"

namespace host {

Scanner vector_scanner() { return scanning::vector_scanner(); }

}  // namespace host
