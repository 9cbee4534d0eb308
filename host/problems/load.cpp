#include "problems/load.hpp"

#include "base/shell_words.hpp"
#include "problems/plugin_problem.hpp"

namespace host {

Problem load_problem(const Place& place, const Catalog& catalog, const BuildOptions& options,
                     PackageReader& reader, Submissions submissions) {
    if (place.is_plugin()) {
        const PluginFile file = catalog.find(place.name, options);
        return load_plugin_problem(file, submissions == Submissions::read ? &reader : nullptr);
    }
    if (place.kind != Place::Kind::package) {
        Problem problem;
        problem.id = place.short_name();
        problem.argument = shell_quote(reader.with_archives_named(place.name));
        problem.path = place.path;
        return problem;
    }
    if (!is_zip(place.name)) return reader.read(place.name);
    const Place unpacked = find_one_place(place.name, catalog, reader);
    if (is_zip(unpacked.name)) throw Error("{} holds only another archive", place.name);
    return load_problem(unpacked, catalog, options, reader);
}

Place find_one_place(const std::string& name, const Catalog& catalog, PackageReader& reader) {
    const auto found = find_places({name}, catalog, reader);
    if (found.size() == 1) return found.front();
    throw Error("{} holds {}; name one, such as {}", name, count_of(found.size(), "problem"),
                reader.with_archives_named(found.front().name));
}

}  // namespace host
