# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that each task needs, and how they are installed.

BUILD_PACKAGES=(
    gcc libc6-dev make cmake pkg-config
    libsqlite3-dev libxxhash-dev libjansson-dev libcsv-dev libutf8proc-dev libncurses-dev
    libcairo2-dev libpango1.0-dev libfontconfig-dev libpng-dev libgif-dev zlib1g-dev fonts-liberation fonts-dejavu-core
)
TEST_PACKAGES=(
    fontconfig libcmocka-dev poppler-utils python3 sqlite3 tmux parallel
)
FUZZ_PACKAGES=(
    clang libclang-rt-dev
)
CHECK_PACKAGES=(
    git clang-format clang-format-19 clang-tidy shellcheck flake8 mypy dpkg-dev file man-db lintian
    chromium default-jdk-headless nodejs texlive-latex-base texlive-latex-recommended lmodern
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross jq
)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# need_packages PACKAGE...
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. If the task fails, install your system's" >&2
        echo "equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    echo "Installing: ${missing[*]}" >&2
    if [[ $EUID -ne 0 ]]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}
