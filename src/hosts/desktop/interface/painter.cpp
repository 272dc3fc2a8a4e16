#include "hosts/desktop/interface/painter.h"

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "rhai/utf8.h"

namespace pokeable::desktop {
namespace {

constexpr float endless = std::numeric_limits<float>::max();
constexpr int shadow_layers = 10;
constexpr float tooltip_wait_s = 0.5f;

ImVec2 vector_of(glm::vec2 point) {
  return {point.x, point.y};
}

ImU32 packed(const Colour& colour) {
  return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, colour.a});
}

int refuse_all_but_digits(ImGuiInputTextCallbackData* typing) {
  return typing->EventChar < '0' || typing->EventChar > '9' ? 1 : 0;
}

/// Drops the last character of some UTF-8.
void shorten(std::string& text) {
  while (text.size() > 1 && rhai::is_continuation_byte(text.back())) {
    text.pop_back();
  }
  text.pop_back();
}

}  // namespace

ImDrawList& Painter::list() const {
  ImDrawList* list = is_in_region_ ? ImGui::GetWindowDrawList() : ImGui::GetBackgroundDrawList();
  if (is_in_front_) list = ImGui::GetForegroundDrawList();
  list->_FringeScale = 1.0f / context_.scale();
  return *list;
}

glm::vec2 Painter::snapped(glm::vec2 point) const {
  return glm::round(point * context_.scale()) / context_.scale();
}

void Painter::region(const std::string& name, const Box& box, const std::function<void()>& fill) {
  constexpr ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing;
  painted.covers.push_back(box);
  ImGui::SetNextWindowPos(vector_of(box.low));
  ImGui::SetNextWindowSize(vector_of(box.size()));
  ImGui::Begin(name.c_str(), nullptr, flags);
  ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  // Shadows fall outside.
  ImGui::PushClipRect({0.0f, 0.0f}, ImGui::GetIO().DisplaySize, false);
  is_in_region_ = true;
  fill();
  is_in_region_ = false;
  ImGui::PopClipRect();
  ImGui::End();
}

float Painter::scrolling(const Box& box, float padding, const std::function<void(Box&)>& fill) {
  ImGui::SetCursorScreenPos(vector_of(box.low));
  ImGui::BeginChild("scrolling", vector_of(glm::max(box.size(), 1.0f)), false, ImGuiWindowFlags_NoBackground);
  const glm::vec2 start{box.low.x + padding, ImGui::GetCursorScreenPos().y};
  Box rest{start, {box.high.x - padding, endless}};
  fill(rest);
  ImGui::SetCursorScreenPos({start.x, rest.low.y});
  ImGui::EndChild();
  return rest.low.y - start.y;
}

Touch Painter::touch(const std::string& name, const Box& box) {
  ImGui::SetCursorScreenPos(vector_of(box.low));
  // A plugin or a file may be called anything, and ImGui gives "###" a meaning.
  const std::string id = std::to_string(std::hash<std::string>()(name));
  const bool is_clicked = ImGui::InvisibleButton(id.c_str(), vector_of(glm::max(box.size(), 1.0f)));
  if (ImGui::GetCurrentWindow()->ClipRect.Contains(vector_of(box.middle())))
    painted.widgets.emplace_back(name, box);
  painted.is_over_widget = painted.is_over_widget || ImGui::IsItemHovered();
  return {ImGui::IsItemHovered(), ImGui::IsItemActive(), is_clicked};
}

bool Painter::is_in_view(const Box& box) const {
  return ImGui::IsRectVisible(vector_of(box.low), vector_of(box.high));
}

glm::vec2 Painter::mouse() const {
  return {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y};
}

TextBoxOutcome Painter::text_box(const std::string& name, const Box& box, std::string& text,
                                 bool is_for_digits, bool takes_focus) {
  constexpr float radius = 11.0f;
  const Face face = is_for_digits ? Face::value : Face::body;
  fill(box, colours.raised, radius);
  ImGui::PushFont(context_.font(face));
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colours.ink));
  ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, packed(faded(colours.accent, 0.4f)));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {9.0f, std::floor(0.5f * (box.height() - size_of(face)))});
  ImGui::SetCursorScreenPos(vector_of(box.low));
  ImGui::SetNextItemWidth(box.width());
  if (takes_focus) ImGui::SetKeyboardFocusHere();
  const ImGuiInputTextFlags flags = ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue |
                                    (is_for_digits ? ImGuiInputTextFlags_CallbackCharFilter : 0);
  const std::string before = text;
  const bool is_entered =
      ImGui::InputText(("##" + name).c_str(), &text, flags, is_for_digits ? refuse_all_but_digits : nullptr);
  const bool is_active = ImGui::IsItemActive();
  ImGui::PopStyleVar();
  ImGui::PopStyleColor(2);
  ImGui::PopFont();
  outline(box, is_active ? colours.accent : colours.groove, radius, 1.0f);
  painted.widgets.emplace_back(name, box);
  return {text != before, is_entered, is_active};
}

void Painter::tooltip(const Box& widget, std::string_view words) {
  if (!ImGui::IsItemHovered() || ImGui::GetCurrentContext()->HoveredIdNotActiveTimer < tooltip_wait_s) return;
  const glm::vec2 size{width_of(Face::small, words) + 18.0f, 24.0f};
  const float left =
      std::min(widget.middle().x - 0.5f * size.x, ImGui::GetIO().DisplaySize.x - size.x - 4.0f);
  const Box box = Box::at({std::max(left, 4.0f), std::max(widget.low.y - size.y - 6.0f, 0.0f)}, size);
  is_in_front_ = true;
  fill(box, colours.ink, 8.0f);
  text(Face::small, words, box, colours.card, Align::middle);
  is_in_front_ = false;
}

void Painter::fill(const Box& box, const Colour& colour, float radius) {
  const Box crisp{snapped(box.low), snapped(box.high)};
  const float shortest = std::min(crisp.width(), crisp.height());
  if (shortest <= 0.0f) return;
  // ImGui's own rounding stops a point short of a half circle.
  const float corner = std::min(radius, 0.5f * shortest - 0.01f);
  if (corner < 1.0f) return list().AddRectFilled(vector_of(crisp.low), vector_of(crisp.high), packed(colour));
  trace(crisp, corner);
  list().PathFillConvex(packed(colour));
}

void Painter::outline(const Box& box, const Colour& colour, float radius, float thickness) {
  const Box line = Box{snapped(box.low), snapped(box.high)}.inset(0.5f * thickness);
  trace(line, std::min(radius - 0.5f * thickness, 0.5f * std::min(line.width(), line.height()) - 0.01f));
  list().PathStroke(packed(colour), ImDrawFlags_Closed, thickness);
}

void Painter::trace(const Box& box, float radius) {
  const Box centres = box.inset(radius);
  list().PathArcToFast(vector_of(centres.low), radius, 6, 9);
  list().PathArcToFast({centres.high.x, centres.low.y}, radius, 9, 12);
  list().PathArcToFast(vector_of(centres.high), radius, 0, 3);
  list().PathArcToFast({centres.low.x, centres.high.y}, radius, 3, 6);
}

void Painter::gradient(const Box& box, const Colour& left, const Colour& right) {
  list().AddRectFilledMultiColor(vector_of(snapped(box.low)), vector_of(snapped(box.high)), packed(left),
                                 packed(right), packed(right), packed(left));
}

void Painter::shadow(const Box& box, float radius, float reach) {
  for (int layer = 0; layer < shadow_layers; ++layer) {
    const float share = static_cast<float>(layer) / shadow_layers;
    const float spread = reach * (share * share - 0.15f);
    fill(box.inset(-spread).moved({0.0f, 0.3f * reach}),
         faded(colours.shadow, (1.4f - share) / shadow_layers), radius + std::max(spread, 0.0f));
  }
}

void Painter::card(const Box& box, float radius, float shadow_reach) {
  shadow(box, radius, shadow_reach);
  fill(box, colours.card, radius);
}

void Painter::icon(const Icon& drawing, glm::vec2 middle, float side, const Colour& colour, float stroke) {
  const int pixels = static_cast<int>(std::round(side * context_.scale()));
  const glm::vec2 size(static_cast<float>(pixels) / context_.scale());
  const glm::vec2 corner = snapped(middle - 0.5f * size);
  const std::uintptr_t texture = context_.icons().of(drawing, pixels, stroke);
  list().AddImage(reinterpret_cast<ImTextureID>(texture),  // NOLINT(performance-no-int-to-ptr)
                  vector_of(corner), vector_of(corner + size), {0.0f, 0.0f}, {1.0f, 1.0f}, packed(colour));
}

float Painter::size_of(Face face) const {
  return context_.font(face)->FontSize / context_.scale();
}

float Painter::width_of(Face face, std::string_view words) const {
  if (words.empty()) return 0.0f;
  return std::ceil(
      context_.font(face)->CalcTextSizeA(size_of(face), endless, 0.0f, words.begin(), words.end()).x);
}

float Painter::text(Face face, std::string_view words, const Box& box, const Colour& colour, Align align,
                    float size_share) {
  const auto fits = [&](const std::string& line) {
    return size_share * width_of(face, line) <= box.width() + 1.0f;
  };
  std::string line(words);
  std::ranges::replace(line, '\n', ' ');
  if (!fits(line)) {
    while (!line.empty() && !fits(line + "…")) {
      shorten(line);
    }
    line += "…";
  }
  const glm::vec2 size = size_share * glm::vec2(width_of(face, line), size_of(face));
  const glm::vec2 leading{0.5f * static_cast<float>(align), 0.5f};
  const glm::vec2 corner = glm::round(box.low + leading * (box.size() - size));
  list().AddText(context_.font(face), size.y, vector_of(corner), packed(colour), line.c_str());
  return size.x;
}

float Painter::wrapped_height(std::string_view words, float width) const {
  return context_.font(Face::body)
      ->CalcTextSizeA(size_of(Face::body), endless, width, words.begin(), words.end())
      .y;
}

void Painter::wrapped(std::string_view words, const Box& box, const Colour& colour) {
  list().AddText(context_.font(Face::body), size_of(Face::body), vector_of(box.low), packed(colour),
                 words.begin(), words.end(), box.width());
}

}  // namespace pokeable::desktop
