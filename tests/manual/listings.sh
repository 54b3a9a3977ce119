#!/usr/bin/env bash
# listings.sh TAMAYA COMPARE PAGE...: checks and plays each script listing of the pages.
#
# - A listing is marked "danmakufu", or is unmarked and has a line that ends in a semicolon.
# - A listing without a header is put in place of the line "// The listing goes here." in the last listing
#   that had that line, or else in frame.dnh.
# - If a picture with the title "Frame N" follows it, the command COMPARE gets that frame and the picture.
#   With cp as COMPARE, this draws the manual's pictures.
# - An hlsl listing is the effect file that the next listing names.
set -euo pipefail
tamaya=$1 compare=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data
marker='// The listing goes here.'
picture_line='^!\[.*\]\((.*) "Frame ([0-9]+)"\)$'
played=0

# Fails on any diagnostic.
play() {
  "$tamaya" "$@" --seed 1 --renderer cpu >/dev/null 2>"$work/errors" && [ ! -s "$work/errors" ]
}

try_listing() {
  script=$work/$(basename "$page" .md)-$((++played))/listing.dnh
  mkdir "${script%/*}"
  [[ $listing != *"$marker"* ]] || frame=$listing
  [[ $listing == *'#TouhouDanmakufu'* ]] || listing=${frame/"$marker"/"$listing"}
  printf '%s' "$listing" >"$script"
  [[ ! $listing =~ \"([a-z_]+\.fx)\" ]] || printf '%s' "$effect" >"${script%/*}/${BASH_REMATCH[1]}"
  "$tamaya" check --strict "$script" 2>"$work/errors" && play "$script" --headless --no-draw --frames 300
}

fail() {
  echo "$page:$number: the listing above fails"
  cat "$work/errors"
  exit 1
}

for page in "${@:3}"; do
  frame=$(<"$(dirname "$0")/frame.dnh") number=0 language= effect=
  while IFS= read -r line; do
    number=$((number + 1))
    if [[ -z $language && $line == '```'* ]]; then
      language=${line:3} listing=
      language=${language:-plain}
    elif [[ $line == '```' ]]; then
      [[ $language != hlsl ]] || effect=$listing
      if [[ $language == danmakufu || ($language == plain && $listing == *$';\n'*) ]]; then try_listing || fail; fi
      language=
    elif [[ -n $language ]]; then
      listing+=$line$'\n'
    elif [[ $line =~ $picture_line ]]; then
      picture=$(dirname "$page")/${BASH_REMATCH[1]}
      play render "$script" --frames "${BASH_REMATCH[2]}" -o "$work/frame.png" || fail
      "$compare" "$work/frame.png" "$picture" || fail
    fi
  done <"$page"
done
echo "$played listings played"
[ "$played" -gt 0 ]
