# shellcheck shell=bash
# Sourced by ./run. `set_up GROUP...` installs what those groups lack: on Debian 12 with apt, and elsewhere
# by saying what to install.

debian_packages() {
  case $1 in
    pages)
      echo cmake ninja-build clang-19 lld-19 libglm-dev libgles-dev
      [[ -n ${WASI_SDK_PATH:-} ]] ||
        echo libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32 wasi-libc
      # Any Node will do to run npm, and Debian's npm conflicts with a Node from elsewhere.
      command -v npm >/dev/null || echo nodejs npm ca-certificates
      ;;
    native)
      echo libgtest-dev libegl-dev pkg-config libsdl2-dev libsdl2-image-dev libimgui-dev libstb-dev
      echo libcli11-dev nlohmann-json3-dev libexif-dev fonts-liberation
      ;;
    packages) echo dpkg-dev file ;;
    desktop_tests) echo xvfb xdotool git g++ ;;
    fuzz) echo libclang-rt-19-dev llvm-19 ;; # The second names the functions in a report.
    mesa) echo libegl-mesa0 libgl1-mesa-dri ;;
    browser) [[ -n ${CHROMIUM:-} ]] || echo chromium fonts-liberation ;;
    pictures) echo imagemagick webp ;;
    firefox) [[ -n ${FIREFOX:-} ]] || echo firefox-esr ;;
    linters) echo clang-format-19 clang-tidy-22 libclang-rt-22-dev ;; # The last has the sanitizers' headers.
  esac
}

is_debian_12() {
  grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

install_debian_packages() {
  local group package missing=() as_root=()
  for group in "$@"; do
    for package in $(debian_packages "$group"); do
      [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
        missing+=("$package")
    done
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update
  # ImGui's back ends are among its documents, which a slim system leaves out.
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    -o 'DPkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*' "${missing[@]}"
}

has_any() {
  local program
  for program in "$@"; do
    command -v "$program" >/dev/null && return 0
  done
  return 1
}

# Only programs can be looked for here. CMake reports a missing library.
has_programs_for() {
  case $1 in
    pages) has_any cmake && has_any ninja && has_any npm && has_any "${WASI_SDK_PATH:-}/bin/clang++" clang++-19 ;;
    browser) has_any "${CHROMIUM:-chromium}" chromium-browser google-chrome ;;
    pictures) has_any mogrify && has_any img2webp ;;
    firefox) has_any "${FIREFOX:-firefox}" firefox-esr ;;
    packages) has_any dpkg-shlibdeps ;;
    desktop_tests) has_any Xvfb && has_any xdotool && has_any git && has_any g++ ;;
    linters) has_any "${CLANG_FORMAT:-clang-format-19}" && has_any "${CLANG_TIDY:-clang-tidy-22}" ;;
  esac
}

require_programs() {
  local group
  for group in "$@"; do
    has_programs_for "$group" && continue
    cat >&2 <<'TEXT'
Something is missing, and ./run installs packages only on Debian 12. Please install:
  for the pages   CMake 3.25, Ninja, Node.js with npm, GLM, the OpenGL ES 3 headers, and either
                  clang 19 with lld and the wasm32-wasi libraries, or the WASI SDK (set WASI_SDK_PATH)
  for the program also GoogleTest, EGL, SDL2, SDL2_image, Dear ImGui 1.86, stb, CLI11, nlohmann/json and libexif
  for packages    also dpkg-dev
  for the tests   also Mesa, clang's libFuzzer and sanitizers, Xvfb, xdotool, git, g++,
                  Chromium and Firefox (or set CHROMIUM and FIREFOX)
  for pictures    also Mesa, ImageMagick and img2webp
  for lint        also clang-format-19 and clang-tidy-22 (or set CLANG_FORMAT and CLANG_TIDY)
TEXT
    exit 1
  done
}

# The lock file includes Node itself: the tools are TypeScript, which Debian's Node 18 cannot run.
install_node_packages() {
  local installed=node_modules/.installed-lock.json
  if ! cmp -s package-lock.json "$installed"; then
    npm ci --no-audit --no-fund --loglevel=error
    cp package-lock.json "$installed"
  fi
  export PATH="$PWD/node_modules/.bin:$PATH"
}

set_up() {
  if is_debian_12; then
    install_debian_packages "$@"
  else
    require_programs "$@"
  fi
  install_node_packages
}
