# Turns the output of `tmux capture-pane -e` into an SVG. It reads bytes, so run it with LC_ALL=C.
# Lines and blocks are drawn as shapes, so that they join up in any font.
BEGIN {
    W = 9; H = 18; PAD = 12; INK = "#d8dee9"; PAPER = "#16181d"
    colour[32] = "#0087d7"; colour[35] = "#00af5f"; colour[166] = "#d75f00"; colour[167] = "#d75f5f"; colour[244] = "#808080"
    n = split("─ lr │ ud ┌ rd ┐ ld └ ru ┘ lu ├ udr ┤ udl ┬ lrd ┴ lru ┼ lrud ╭ rd ╮ ld ╰ ru ╯ lu ━ lrH ┃ udH ┏ rdH ┓ ldH ┗ ruH ┛ luH", t, " ")
    for (i = 1; i < n; i += 2) arms[t[i]] = t[i + 1]
    ink = INK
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

function box(x, y, w, h, fill) {
    shapes[fill] = shapes[fill] sprintf("M%g %gh%gv%gh%gz", x, y, w, h, -w)
}

function cell(c, x, y,    fill, a, k) {
    fill = reverse ? PAPER : ink
    if (reverse) backs = backs sprintf("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>", x, y, W, H, ink)
    if (c == "█") box(x, y, W, H, fill)
    else if (c == "▀") box(x, y, W, H / 2, fill)
    else if (c == "▄") box(x, y + H / 2, W, H / 2, fill)
    else if (c in arms) {
        a = arms[c]; k = a ~ /H/ ? 3 : 1
        if (a ~ /l/) box(x, y + 9 - int(k / 2), 5 + int(k / 2), k, fill)
        if (a ~ /r/) box(x + 4, y + 9 - int(k / 2), 5, k, fill)
        if (a ~ /u/) box(x + 4 - int(k / 2), y, k, 10 + int(k / 2), fill)
        if (a ~ /d/) box(x + 4 - int(k / 2), y + 9 - int(k / 2), k, 9 + int(k / 2), fill)
    } else if (c != " ") {
        c = c == "&" ? "&amp;" : c == "<" ? "&lt;" : c
        text = text sprintf("<text x=\"%d\" y=\"%d\" fill=\"%s\"%s>%s</text>", x, y + 14, fill, bold ? " font-weight=\"bold\"" : "", c)
    }
}

{
    for (column = 0; $0 != ""; $0 = substr($0, RLENGTH + 1)) {
        if (match($0, /^\033\[[0-9;]*m/)) restyle(substr($0, 3, RLENGTH - 3))
        else if (match($0, /^.[\200-\277]*/)) cell(substr($0, 1, RLENGTH), PAD + W * column++, PAD + H * (NR - 1))
    }
    if (column > columns) columns = column
    text = text "\n"
}

END {
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" shape-rendering=\"crispEdges\"", 2 * PAD + W * (columns < 80 ? 80 : columns), 2 * PAD + H * NR
    printf " font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"15\">\n"
    printf "<rect width=\"100%%\" height=\"100%%\" rx=\"8\" fill=\"%s\"/>\n%s\n", PAPER, backs
    for (fill in shapes) printf "<path fill=\"%s\" d=\"%s\"/>\n", fill, shapes[fill]
    printf "%s</svg>\n", text
}
