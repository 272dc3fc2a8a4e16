# shellcheck shell=bash
# Sourced by ./run. Makes the pictures that are kept in the repository, from the demos.

# animate TOY SIZE FPS QUALITY [ENCODER_OPTION...]
# It is drawn at twice that size, since grain and glints would flicker otherwise.
animate() {
  local toy=$1 size=$2 fps=$3 quality=$4 frames=build/frames/$1
  shift 4
  rm -rf "$frames"
  build/native/pokeable render "$toy" --size "$((2 * ${size%x*}))x$((2 * ${size#*x}))" --fps "$fps" -o "$frames/%03d.png"
  mogrify -resize "$size" "$frames"/*.png
  img2webp "$@" -lossy -q "$quality" -d "$((1000 / fps))" "$frames"/*.png -o "docs/$toy.webp"
}

# still TOY SECONDS
still() {
  build/native/pokeable render "$1" --time "$2" --size 1520x1520 -o build/frames/still.png
  convert build/frames/still.png -resize 760x760 -quality 82 "packaging/gallery/$1.jpg"
}

require_light_animations() {
  local most_bytes=5000000 bytes
  bytes=$(cat docs/*.webp | wc -c)
  if ((bytes > most_bytes)); then
    echo "The animations come to $bytes bytes; the limit is $most_bytes" >&2
    return 1
  fi
}

make_pictures() {
  animate kinetic-sand 400x400 20 68
  animate tearable-jelly 400x400 25 75
  # Every frame is a key frame. Any other reuses blocks that have barely changed, which shows in smoke and sky.
  animate falling-sand 400x400 10 85 -kmax 1
  still kinetic-sand 2.6
  still tearable-jelly 2.0
  still falling-sand 4.6
  du -ch docs/*.webp
  require_light_animations
}
