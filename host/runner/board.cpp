#include "runner/board.hpp"

#include <sys/mman.h>

#include "base/error.hpp"

namespace host {

SharedBoard::SharedBoard()
    : board_(static_cast<Board*>(mmap(nullptr, sizeof(Board), PROT_READ | PROT_WRITE,
                                      MAP_SHARED | MAP_ANONYMOUS, -1, 0))) {
    if (board_ == MAP_FAILED) throw_errno("map", "shared memory");
    std::construct_at(board_);
}

SharedBoard::~SharedBoard() { munmap(board_, sizeof(Board)); }

}  // namespace host
