# shellcheck shell=bash
# What .ci/run and .ci/windows install on Debian and Ubuntu.

# shellcheck disable=SC2034 # The scripts that source this file use it.
test_packages=(xvfb xdotool libgl1 libgl1-mesa-dri libglx-mesa0 libxrandr2 libxcursor1 libxinerama1 libxi6 libxxf86vm1
  fontconfig fonts-dejavu-core fonts-noto-cjk openbox x11-utils pulseaudio pulseaudio-utils glslang-tools)

install_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" -eq 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

can_have_wine() {
  [ "$(uname -sm)" = "Linux x86_64" ] && command -v apt-get >/dev/null && command -v micromamba >/dev/null
}
