#include "game.hpp"

namespace othello {

void solve_fast(tasks::Reader& in, tasks::Writer& out) {
    out.line(replay(in, [](const auto&...) {}));
}

}  // namespace othello
