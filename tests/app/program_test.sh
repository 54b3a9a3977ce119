#!/usr/bin/env bash
# program_test.sh TAMAYA TEST [ARGUMENT]: runs one of the tests below on the built program.
set -euo pipefail
tamaya=$1
game="$(cd "$(dirname "$0")" && pwd)/game"
work=$(mktemp -d)
export XDG_DATA_HOME=$work/data SDL_VIDEODRIVER=x11
unset DISPLAY
trap 'jobs -p | xargs -r kill 2>/dev/null; wait; rm -rf "$work"' EXIT

fail() {
  echo "FAILED: $*"
  cat "$work/output"
  exit 1
}

# Repeats a check for up to 20 seconds.
eventually() {
  for _ in $(seq 200); do
    "$@" && return
    sleep 0.1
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

titled() { window=$(xdotool search --onlyvisible --name "^$1 - Tamaya\$"); }

# The server keeps its screen in an XWD file, which ends with the pixels.
pixel_is() {
  local end
  end=$(stat -c %s "$work/Xvfb_screen0")
  [ "$(od -An -tx4 -j $((end - 4 * (1000 * (600 - $2) - $1))) -N4 "$work/Xvfb_screen0" | cut -c4-)" = "$3" ]
}

# Starts the program on a display of its own, and gives it the keyboard once it has the title $1.
open_window() {
  Xvfb -displayfd 3 -screen 0 1000x600x24 -fbdir "$work" -nolisten tcp -noreset 3>"$work/display" 2>"$work/output" &
  eventually test -s "$work/display"
  DISPLAY=:$(cat "$work/display")
  export DISPLAY
  "$tamaya" "${@:2}" >"$work/output" 2>&1 &
  program=$!
  eventually titled "$1"
  xdotool windowfocus --sync "$window"
}

# A screen ignores what was pressed before it appeared, so the key is pressed until it has had its effect.
press_until() {
  xdotool key "$1"
  sleep 0.2
  "${@:2}"
}

has_exited() { ! kill -0 "$program" 2>/dev/null; }

window_takes_input_and_keeps_its_shape() {
  export SDL_AUDIODRIVER=none
  open_window "Reports its input" "$game/1_keys.dnh" --renderer "$1"
  eventually pixel_is 500 300 1080f0
  printed "warning: playing without sound" || fail "no warning of the missing device"
  xdotool key --delay 0 Left z
  eventually printed left
  eventually printed shot

  xdotool windowmove "$window" 0 0 windowsize "$window" 1000 600
  eventually pixel_is 105 595 1080f0
  eventually pixel_is 895 5 1080f0
  eventually pixel_is 95 300 000000
  xdotool mousemove 500 150 click 1
  eventually printed "click 320 120"

  xdotool key q
  eventually has_exited
  exits_with 0 wait "$program"
}

menu_survives_a_broken_script() {
  export SDL_AUDIODRIVER=dummy
  open_window game "$game"
  eventually not pixel_is 500 300 000000
  xdotool key Down sleep 0.2 key z
  eventually printed "2_broken.dnh:4:"
  eventually titled "Fails as it starts"
  eventually press_until Return titled game

  xdotool key Up sleep 0.2 keydown z
  eventually pixel_is 500 300 1080f0
  xdotool keyup z key q
  eventually printed "keys ended"
  not printed shot || fail "the key that chose the script reached it"
  eventually titled game
  eventually press_until Escape has_exited
  exits_with 1 wait "$program"
}

tools_give_their_exit_statuses() {
  exits_with 0 tool check "$game"
  exits_with 0 tool api
  printed "CreateShotA1(" || fail "api lacks CreateShotA1"
  exits_with 0 tool render "$game/1_keys.dnh" --frames 2 -o "$work/frame.png"
  [ "$(od -An -tu1 -j16 -N8 "$work/frame.png" | xargs)" = "0 0 2 128 0 0 1 224" ] || fail "no 640 x 480 PNG"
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
