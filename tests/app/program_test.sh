#!/usr/bin/env bash
# program_test.sh TAMAYA TEST [ARGUMENT]: runs one of the tests below on the built program.
set -euo pipefail
tamaya=$1
game="$(cd "$(dirname "$0")" && pwd)/game"
work=$(mktemp -d)
export XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
settings=$work/config/tamaya/settings.json
gold=ffcc70
unset DISPLAY
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$work"' EXIT

fail() {
  echo "FAILED: $*"
  cat "$work/output"
  exit 1
}

# Repeats a check for up to a minute.
eventually() {
  local deadline=$((SECONDS + 60))
  while ((SECONDS < deadline)); do
    "$@" && return
    sleep 0.05
  done
  fail "$*"
}

printed() { grep -qF -- "$1" "$work/output"; }
not() { ! "$@"; }

exits_with() {
  local expected=$1 status=0
  shift
  "$@" || status=$?
  [ "$status" = "$expected" ] || fail "$* gave status $status, not $expected"
}

tool() { "$tamaya" "$@" >"$work/output" 2>&1; }

titled() { window=$(xdotool search --onlyvisible --name "^$1( - Tamaya)?\$"); }

# The server keeps its screen in an XWD file, which ends with the pixels.
pixel() {
  local end
  end=$(stat -c %s "$work/Xvfb_screen0")
  od -An -tx4 -j $((end - 4 * (1100 * (600 - $2) - $1))) -N4 "$work/Xvfb_screen0" | cut -c4-
}

# $3 is a pattern.
pixel_is() { [[ $(pixel "$1" "$2") =~ ^$3$ ]]; }
click() { xdotool mousemove "$1" "$2" click 1; }

start_display() {
  Xvfb -displayfd 3 -screen 0 1100x600x24 -fbdir "$work" -nolisten tcp -noreset 3>"$work/display" 2>"$work/output" &
  eventually test -s "$work/display"
  DISPLAY=:$(cat "$work/display")
  export DISPLAY
  xdotool mousemove 1099 599
}

# Starts the program in the corner of a display of its own, and gives it the keyboard once it has the title $1.
# A screen ignores what was pressed before it appeared, so tests wait for a pixel of each before they press keys.
open_window() {
  [ -n "${DISPLAY-}" ] || start_display
  "$tamaya" "${@:2}" >"$work/output" 2>&1 &
  program=$!
  eventually titled "$1"
  xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

# Presses a key, and waits for a check that only that makes true.
press() {
  xdotool key "$1"
  eventually "${@:2}"
}

has_exited() { ! kill -0 "$program" 2>/dev/null; }

# $2 is the exit status.
quit_by() {
  press "$1" has_exited
  exits_with "$2" wait "$program"
}

shows_keys_game() { pixel_is 5 5 1080f0; }
shows_menu_row() { pixel_is 25 $((90 + 28 * $1)) $gold; }
shows_error() { pixel_is 29 42 ff8080; }

is_full_size_png() { [ "$(od -An -tu1 -j16 -N8 "$1" | xargs)" = "0 0 2 128 0 0 1 224" ] || fail "no 640 x 480 PNG"; }

window_takes_input_and_keeps_its_shape() {
  export SDL_AUDIODRIVER=none
  open_window "Reports its input" "$game/1_keys.dnh" --renderer "$1"
  eventually shows_keys_game
  printed "warning: playing without sound" || fail "no warning of the missing device"
  xdotool key --delay 0 Left z
  eventually printed left
  eventually printed shot

  xdotool windowsize "$window" 1000 600
  eventually pixel_is 105 595 1080f0
  eventually pixel_is 895 5 1080f0
  eventually pixel_is 95 300 000000
  click 500 150
  eventually printed "click 320 120"

  press F12 printed "Saved $work/data/tamaya/screenshots/"
  is_full_size_png "$work"/data/tamaya/screenshots/*.png
  quit_by q 0
}

menu_survives_a_broken_script() {
  open_window game "$game"
  eventually shows_menu_row 0
  press Down shows_menu_row 1
  press z shows_error
  printed "2_broken.dnh:4:" || fail "no place"
  titled "Fails as it starts" || fail "no title"
  press Return shows_menu_row 1

  press Up shows_menu_row 0
  xdotool keydown z
  eventually shows_keys_game
  xdotool keyup z key q
  eventually printed "keys ended"
  not printed shot || fail "the key that chose the script reached it"
  eventually shows_menu_row 0
  quit_by Escape 1
}

shows_card() { pixel_is $((22 + 150 * $1)) $((140 + 154 * $2)) $gold; }

launcher_offers_recent_games_and_examples() {
  open_window "Reports its input" "$game/1_keys.dnh"
  eventually shows_keys_game
  quit_by q 0

  open_window Tamaya
  eventually shows_card 0 0
  press Return shows_keys_game
  press q shows_card 0 0
  press Down shows_card 0 1
  press Up shows_card 0 0
  # The examples move up, and there is a card to the right of the first.
  press Delete not compgen -G "$work/data/tamaya/recent/*" >/dev/null
  eventually pixel_is 176 216 1c1a3a
  press Right shows_card 1 0
  click 90 140
  eventually titled "Boss fight.*"
  kill "$program"
  exits_with 0 wait "$program"
}

shows_option() { pixel_is 25 $((124 + 32 * $1)) $gold; }
shows_action() { pixel_is 337 $((124 + 32 * $1)) $gold; }

settings_take_effect_and_last() {
  mkdir -p "$(dirname "$settings")"
  echo '{"volume": ' >"$settings"
  open_window "Reports its input" "$game/1_keys.dnh" --renderer "$1"
  eventually shows_keys_game
  printed "settings.json is damaged" || fail "no warning of the damage"
  press F1 shows_option 0
  press Left not pixel_is 266 119 $gold
  click 100 284
  eventually shows_option 5
  # Sharp scaling becomes whole steps, which leave a border in a larger window.
  xdotool key Right
  click 400 252
  eventually shows_action 4
  xdotool key j
  press Escape shows_keys_game
  grep -qF '"volume": 95' "$settings" || fail "the volume is not saved"
  grep -qxF '{"volume": ' "$settings.damaged" || fail "the damaged file is not kept"
  quit_by q 0

  open_window "Reports its input" "$game/1_keys.dnh" --renderer "$1"
  eventually shows_keys_game
  press j printed shot
  xdotool windowsize "$window" 800 600
  eventually pixel_is 79 300 000000
  eventually pixel_is 80 60 1080f0
  quit_by q 0
}

full_screen_comes_and_goes_during_play() {
  start_display
  openbox --sm-disable >/dev/null 2>&1 &
  eventually xdotool get_num_desktops >/dev/null 2>&1
  open_window "Reports its input" "$game/1_keys.dnh" --renderer "$1"
  eventually pixel_is 300 300 1080f0
  press F11 pixel_is 945 595 1080f0
  press z printed shot
  press alt+Return not pixel_is 945 595 1080f0
  press Left printed left
  quit_by q 0
}

a_machine_without_gl_plays_on() {
  export SDL_OPENGL_LIBRARY=/nowhere SDL_VIDEO_EGL_DRIVER=/nowhere
  start_display
  exits_with 2 tool "$game/1_keys.dnh" --renderer gl
  printed "/nowhere" || fail "no reason"
  exits_with 0 tool "$game/1_keys.dnh" --frames 2
}

# A picture of one pixel, from its blue, green and red as escapes. Like an editor, it saves by renaming.
paint() {
  printf '\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\30\0%b' "$1" >"$work/draft"
  mv "$work/draft" "$work/studio/colour.tga"
}

watch_replays_the_input_and_survives_errors() {
  cp -r "$game/../studio" "$work"
  paint '\x10\x20\x30'
  open_window Watched "$work/studio/watched.dnh" --watch --renderer "$1"
  eventually pixel_is 5 470 302010
  press z printed "first at"
  local frame
  frame=$(grep -o 'at [0-9]*\.' "$work/output")

  # The author is in an editor from here on.
  xdotool windowfocus "$(xdotool search --maxdepth 0 '' 2>/dev/null)"
  paint '\x40\x50\x60'
  eventually pixel_is 5 470 605040
  echo 'function Word { return "second" }}' >"$work/studio/part.dnh"
  eventually shows_error
  printed "part.dnh:1:" || fail "no place"
  echo 'function Word { WriteLog("running away"); loop { itoa(1); } }' >"$work/studio/part.dnh"
  eventually printed "running away"
  echo 'function Word { return "third"; }' >"$work/studio/part.dnh"
  eventually printed "third $frame"
  not printed "run for too long" || fail "the window waited for the script's limit"
  eventually pixel_is 5 470 605040
  xdotool windowfocus --sync "$window"
  quit_by q 0
}

is_wide() { xdotool getwindowgeometry "$window" | grep -q 1040x544; }
shows_frame() { pixel_is 40 440 "$(printf '00%02x80' "$1")"; }

inspector_steps_scrubs_and_shows_shapes() {
  open_window Inspected "$game/../studio/inspected.dnh" --renderer "$1"
  eventually pixel_is 40 440 '00[1-9a-f].80'
  press F3 is_wide
  xdotool windowmove "$window" 0 0
  eventually pixel_is 5 540 100f22
  click 130 498
  eventually shows_frame 0
  press F7 shows_frame 1
  press F7 shows_frame 2
  press F6 shows_frame 1
  press F4 pixel_is 132 116 '5a....'
  click 302 96
  eventually pixel_is 372 56 5affeb
  press F5 not shows_frame 1
  press F3 not is_wide
  kill "$program"
  exits_with 0 wait "$program"
}

an_interrupted_run_leaves_its_profile() {
  "$tamaya" "$game/1_keys.dnh" --headless --profile "$work/profile.json" >"$work/output" 2>&1 &
  eventually printed "keys started"
  kill $!
  exits_with 0 wait $!
  printed "own  total" || fail "no table"
  grep -qF '"type":"sampled"' "$work/profile.json" || fail "no profile"
}

# Prints what ffprobe says of the streams of $1.
streams() { ffprobe -v error -count_packets -show_entries stream=codec_name,width,nb_read_packets -of csv=p=0 "$1" | xargs; }
loudest() { ffmpeg -nostdin -i "$1" -vn -af volumedetect -f null - 2>&1 | grep -oP 'max_volume: \K-?\d+'; }

render_makes_videos_with_sound() {
  ffmpeg -v error -f lavfi -i sine=440:duration=1 "$work/tone.wav"
  mkdir "$work/film"
  mv "$work/tone.wav" "$work/film"
  sed 's|WriteLog("keys started");|let tone = GetCurrentScriptDirectory() ~ "tone.wav"; LoadSound(tone); PlaySE(tone);|' \
    "$game/1_keys.dnh" >"$work/film/film.dnh"
  local out="$work/-a \$(b) 'c' %d:{}"
  for format in mp4:h264,640,12.aac webm:vp9,640,12.opus gif:gif,640,6; do
    exits_with 0 tool render "$work/film/film.dnh" --from 3 --frames 15 -o "$out.${format%%:*}"
    cp "$out.${format%%:*}" "$work/video"
    [[ $(streams "$work/video") =~ ^${format#*:} ]] || fail "$format: $(streams "$work/video")"
    [[ $format == gif* ]] || (($(loudest "$work/video") > -25)) || fail "$format is silent"
    read -r red green blue < <(ffmpeg -nostdin -v error -i "$work/video" -frames:v 1 -f rawvideo -pix_fmt rgb24 - 2>/dev/null | od -An -tu1 -N3)
    (((red - 16) ** 2 + (green - 128) ** 2 + (blue - 240) ** 2 < 40)) || fail "$format is $red $green $blue"
  done

  PATH=/nowhere exits_with 2 tool render "$work/film/film.dnh" -o "$work/none.mp4"
  printed "needs the ffmpeg program" || fail "no word of ffmpeg"
  mkdir "$work/bin"
  printf '#!/bin/sh\necho "no encoder" >&2; exit 1\n' >"$work/bin/ffmpeg"
  chmod +x "$work/bin/ffmpeg"
  PATH=$work/bin exits_with 2 tool render "$work/film/film.dnh" -o "$work/none.mp4"
  printed "ffmpeg failed: no encoder" || fail "no reason"
  exits_with 1 tool render "$game/2_broken.dnh" -o "$work/none.mp4"
  [ ! -e "$work/none.mp4" ] || fail "a failed video is left behind"
}

tools_give_their_exit_statuses() {
  exits_with 0 tool check "$game"
  exits_with 0 tool api
  printed "CreateShotA1(" || fail "api lacks CreateShotA1"
  exits_with 0 tool render "$game/1_keys.dnh" --frames 2 -o "$work/frame.png"
  is_full_size_png "$work/frame.png"
  exits_with 1 tool "$game/2_broken.dnh" --headless
  printed "in Third" || fail "no call stack"
  mkdir "$work/bad"
  printf '#TouhouDanmakufu[Single]\nlet x = ;\n' >"$work/bad/bad.dnh"
  exits_with 1 tool check "$work/bad" "$game/1_keys.dnh"
  printed "bad.dnh:2:9: error: " || fail "no place"
  exits_with 2 tool "$game" --headless
  exits_with 2 tool "$work/none"
  exits_with 2 tool "$game"
  printed "cannot open a window" || fail "no word of the missing display"
}

a_machine_that_misbehaves() {
  mkdir "$work/game"
  cat >"$work/game/a.dnh" <<'END'
#TouhouDanmakufu[Package]
@Initialize {
  ObjText_SetText(ObjText_Create(), "Text");
  loop (9) { SetCommonData("a", GetCommonData("a", "long enough to pass a kilobyte ") ~ GetCommonData("a", "")); }
  WriteLog("saved: " ~ ToString(SaveCommonDataAreaA1("")));
}
@MainLoop { WriteLog("frame"); }
END
  play() { "$tamaya" "$work/game/a.dnh" --headless --renderer cpu "$@"; }
  to_a_closed_pipe() { play --no-draw --record "$work/kept" 2>"$work/output" | true; }
  exits_with 2 to_a_closed_pipe
  printed "cannot write to standard output" || fail "no word of the pipe"
  [ -s "$work/kept" ] || fail "the recording was lost"

  on_a_full_disk() { (ulimit -f 1 && play --frames 2 --save-dir "$work/saves") >"$work/output" 2>&1; }
  exits_with 0 on_a_full_disk
  printed "saved: false" && printed "File too large" || fail "no word of the failed save"
  [ -z "$(find "$work/saves" "$work/game" -type f ! -name a.dnh)" ] || fail "a part of a save was left"

  echo '<fontconfig/>' >"$work/fonts.conf"
  FONTCONFIG_FILE=$work/fonts.conf exits_with 0 tool "$work/game/a.dnh" --headless --renderer cpu --frames 2
  printed "saved: true" && printed "no fonts" || fail "no word of the missing fonts"
}

"${@:2}"
