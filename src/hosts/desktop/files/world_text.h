// A world as text, which the page's links hold too: "world=" and then its file in base64url.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pokeable::desktop {

std::string to_world_text(std::string_view file);

/// The file in a link or a piece of text, or nothing if it holds none. Wrapped lines are joined. What has
/// been cut short gives a short file, which the toy then refuses as truncated.
std::optional<std::string> from_world_text(std::string_view text);

}  // namespace pokeable::desktop
