#include "hosts/desktop/interface/imgui_context.h"

#include <GLES3/gl3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl.h>
#include <imgui_internal.h>

#include <algorithm>
#include <span>

#include "engine/core/hash.h"

namespace pokeable::desktop {
namespace {

// The interface paints its own widgets. ImGui paints only text boxes and scroll bars.
void set_style(float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = {0.0f, 0.0f};
  style.WindowMinSize = {1.0f, 1.0f};
  style.WindowBorderSize = style.ChildBorderSize = 0.0f;
  style.ScrollbarSize = 9.0f;
  style.AntiAliasedLinesUseTex = false;
  style.CircleTessellationMaxError = 0.1f / scale;
  style.Colors[ImGuiCol_ScrollbarBg] = style.Colors[ImGuiCol_FrameBg] =
      style.Colors[ImGuiCol_NavHighlight] = {};
  style.Colors[ImGuiCol_ScrollbarGrab] = {0.5f, 0.5f, 0.5f, 0.4f};
}

}  // namespace

ImguiContext::ImguiContext(const Display& display) : display_(display), scale_(display.scale()) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = io.LogFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  io.FontGlobalScale = 1.0f / scale_;
  fonts_ = load_faces(scale_);
  set_style(scale_);
  ImGui_ImplSDL2_InitForOpenGL(display.window(), nullptr);
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

ImguiContext::~ImguiContext() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void ImguiContext::take(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
}

bool ImguiContext::has_text_focus() const {
  return ImGui::GetActiveID() != 0 && ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr;
}

void ImguiContext::drop_focus() {
  if (has_text_focus()) ImGui::ClearActiveID();
}

// The back end's own new frame would ask SDL where the mouse is by now.
void ImguiContext::begin(glm::vec2 mouse, bool is_mouse_down) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {display_.points().x, display_.points().y};
  io.DisplayFramebufferScale = {scale_, scale_};
  io.DeltaTime =
      std::max(static_cast<float>(static_cast<double>(SDL_GetTicks64()) / 1000.0 - ImGui::GetTime()), 1e-5f);
  io.MousePos = {mouse.x, mouse.y};
  io.MouseDown[ImGuiMouseButton_Left] = is_mouse_down;
  ImGui::NewFrame();
}

std::uint64_t ImguiContext::end() {
  ImGui::Render();
  const ImDrawData& data = *ImGui::GetDrawData();
  StateHash digest;
  for (const ImDrawList* list : std::span(data.CmdLists, data.CmdListsCount)) {
    const auto* vertices = reinterpret_cast<const char*>(list->VtxBuffer.Data);
    digest.add(
        std::hash<std::string_view>()({vertices, static_cast<std::size_t>(list->VtxBuffer.size_in_bytes())}));
    for (const ImDrawCmd& draw : list->CmdBuffer) {
      digest.add(reinterpret_cast<std::uintptr_t>(draw.TextureId));
    }
  }
  return digest.value();
}

void ImguiContext::draw() {
  // The back end does not undo these, which a toy may have left on.
  glBindSampler(0, 0);
  glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace pokeable::desktop
