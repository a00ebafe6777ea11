# Turns the output of `tmux capture-pane -e` into an SVG. It reads bytes, so run it with LC_ALL=C.
# Lines and blocks are drawn as shapes, so that they join up in any font.
# Each input file is one frame, and several frames play in a loop. Settings, given with -v:
#   light=1    a light background
#   still=N    the frame that a viewer without animation shows; the default is the first
#   seconds=S  how long each frame stays
BEGIN {
    W = 9; H = 18; PAD = 12
    INK = light ? "#24292f" : "#d8dee9"; PAPER = light ? "#ffffff" : "#16181d"
    n = split("32 #0087d7 35 #00af5f 67 #5f87af 137 #af875f 163 #d700af 166 #d75f00 167 #d75f5f 244 #808080", t, " ")
    for (i = 1; i < n; i += 2) colour[t[i]] = t[i + 1]
    n = split("─ lr │ ud ┌ rd ┐ ld └ ru ┘ lu ├ udr ┤ udl ┬ lrd ┴ lru ┼ lrud ╭ rd ╮ ld ╰ ru ╯ lu ━ lrH ┃ udH ┏ rdH ┓ ldH ┗ ruH ┛ luH", t, " ")
    for (i = 1; i < n; i += 2) arms[t[i]] = t[i + 1]
    n = split("▁ ▂ ▃ ▄ ▅ ▆ ▇ █", t, " ")
    for (i = 1; i <= n; i++) eighths[t[i]] = i
    shade["░"] = "40"; shade["▒"] = "80"; shade["▓"] = "bf"
    if (!still) still = 1
    if (!seconds) seconds = 1
}

function restyle(codes,    n, c, i) {
    n = split(codes == "" ? "0" : codes, c, ";")
    for (i = 1; i <= n; i++) {
        if (c[i] == 0) { ink = INK; bold = reverse = 0 }
        else if (c[i] == 1) bold = 1
        else if (c[i] == 7) reverse = 1
        else if (c[i] == 39) ink = INK
        else if (c[i] == 38) { ink = colour[c[i + 2]]; i += 2 }
    }
}

# Layer 1 is the background, and layer 2 lies over it. A box that continues the last one of its kind widens that one.
function box(layer, x, y, w, h, fill,    kind) {
    kind = layer SUBSEP fill SUBSEP y SUBSEP h
    if (kind in left && right[kind] < x) closeBox(kind)
    if (!(kind in left)) left[kind] = x
    right[kind] = x + w
}

function closeBox(kind,    k, w) {
    split(kind, k, SUBSEP)
    w = right[kind] - left[kind]
    shapes[k[1], k[2]] = shapes[k[1], k[2]] sprintf("M%g %gh%gv%gh%gz", left[kind], k[3], w, k[4], -w)
    delete left[kind]
}

function closeWord() {
    if (word != "") text = text wordTag word "</text>"
    word = ""
}

function letter(c, x, y, fill,    look) {
    look = sprintf(" y=\"%d\" fill=\"%s\"%s>", y + 14, fill, bold ? " font-weight=\"bold\"" : "")
    if (x != wordEnd || look != wordLook) closeWord()
    if (word == "") wordTag = "<text x=\"" x "\"" look
    word = word (c == "&" ? "&amp;" : c == "<" ? "&lt;" : c)
    wordEnd = x + W; wordLook = look
}

function cell(c, x, y,    fill, a, k) {
    fill = reverse ? PAPER : ink
    if (reverse) box(1, x, y, W, H, ink)
    if (c in eighths) box(2, x, y + H - H * eighths[c] / 8, W, H * eighths[c] / 8, fill)
    else if (c in shade) box(2, x, y, W, H, fill shade[c])
    else if (c == "▀") box(2, x, y, W, H / 2, fill)
    else if (c in arms) {
        a = arms[c]; k = a ~ /H/ ? 3 : 1
        if (a ~ /l/) box(2, x, y + 9 - int(k / 2), 5 + int(k / 2), k, fill)
        if (a ~ /r/) box(2, x + 4, y + 9 - int(k / 2), 5, k, fill)
        if (a ~ /ud/) box(2, x + 4 - int(k / 2), y, k, H, fill)
        else if (a ~ /u/) box(2, x + 4 - int(k / 2), y, k, 10 + int(k / 2), fill)
        else if (a ~ /d/) box(2, x + 4 - int(k / 2), y + 9 - int(k / 2), k, 9 + int(k / 2), fill)
    } else if (c != " ") letter(c, x, y, fill)
}

function closeFrame(    kind, layer, k) {
    closeWord()
    for (kind in left) closeBox(kind)
    frames++
    for (layer = 1; layer <= 2; layer++) {
        for (kind in shapes) {
            split(kind, k, SUBSEP)
            if (k[1] == layer) frame[frames] = frame[frames] sprintf("<path fill=\"%s\" d=\"", k[2]) shapes[kind] "\"/>\n"
        }
    }
    frame[frames] = frame[frames] text "\n"
    split("", shapes); text = ""
}

FNR == 1 {
    if (NR > 1) closeFrame()
    restyle("")
}

{
    for (column = 0; $0 != ""; $0 = substr($0, RLENGTH + 1)) {
        if (match($0, /^\033\[[0-9;]*m/)) restyle(substr($0, 3, RLENGTH - 3))
        else if (match($0, /^.[\200-\277]*/)) cell(substr($0, 1, RLENGTH), PAD + W * column++, PAD + H * (FNR - 1))
    }
    if (column > columns) columns = column
    rows = FNR
}

END {
    closeFrame()
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" shape-rendering=\"crispEdges\"", 2 * PAD + W * (columns < 80 ? 80 : columns), 2 * PAD + H * rows
    printf " font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"15\">\n"
    if (frames > 1) {
        printf "<style>@keyframes turn { 0%% { visibility: visible } %g%%, 100%% { visibility: hidden } }\n", 100 / frames
        printf "@media (prefers-reduced-motion: no-preference) { g { animation: turn %gs step-end infinite } }</style>\n", frames * seconds
    }
    printf "<rect width=\"100%%\" height=\"100%%\" rx=\"8\" fill=\"%s\"/>\n", PAPER
    for (i = 1; i <= frames; i++) {
        printf "<g%s style=\"animation-delay: %gs\">\n", i == still ? "" : " visibility=\"hidden\"", (i - still - frames) * seconds
        print frame[i] "</g>"
    }
    print "</svg>"
}
