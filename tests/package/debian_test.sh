#!/usr/bin/env bash
# debian_test.sh BUILD_FOLDER: makes the engine's package, unpacks it somewhere else, and uses all that it holds.
set -euo pipefail
trap 'echo "FAILED at line $LINENO"' ERR
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cpack --config "$1/CPackConfig.cmake" -D CPACK_COMPONENTS_ALL=engine -D CPACK_DEBIAN_COMPRESSION_TYPE=zstd
dpkg-deb --field tamaya_*.deb Depends | grep -q libsdl2
dpkg-deb --extract tamaya_*.deb root
share=$work/root/usr/share
export PATH=$work/root/usr/bin:$PATH HOME=$work XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config

tamaya render "$share/games/tamaya/examples/kagiya/kagiya.dnh" --frames 2 -o example.png
tamaya new game --kind stage
tamaya check --strict game
tamaya game/stage.dnh --headless --frames 60

desktop-file-validate "$share/applications/tamaya.desktop"
man --warnings --local-file "$share/man/man1/tamaya.1.gz" >manual.txt 2>warnings.txt
[ ! -s warnings.txt ]
grep -q -- '--renderer gl|cpu' manual.txt
grep -q 'CreateShot01(' "$share/doc/tamaya/docs/reference/012m.md"

bash_offers() {
  source "$share/bash-completion/completions/tamaya"
  COMP_WORDS=(tamaya "$@") COMP_CWORD=$#
  _tamaya tamaya "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" 2>/dev/null || true
  echo "${COMPREPLY[*]}"
}
fish_offers() { fish -c 'source $argv[1]; complete -C "tamaya $argv[2]"' "$share/fish/vendor_completions.d/tamaya.fish" "$*" | cut -f1; }
for offers in bash_offers fish_offers; do
  [ "$($offers che)" = check ]
  [ "$($offers new --kind pa)" = package ]
  [ "$($offers game --rendere)" = --renderer ]
done
zsh -n "$share/zsh/vendor-completions/_tamaya"

# It uses its own content, and not that of the tree from which it was built.
rm -r "$share/games"
! tamaya check game 2>error.txt
grep -q 'cannot find share/games/tamaya' error.txt
