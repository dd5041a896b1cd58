// A window's screen as an SVG picture. Blocks are drawn as rectangles, so that the picture does not depend on the reader's font.
const [WIDTH, HEIGHT, MARGIN] = [9, 18, 12];

/** Each theme's background, its text and its 16 colours. The light one is Visual Studio Code's, pale yellow and green included. */
const THEMES = {
	dark: {
		background: '#14161b',
		foreground: '#d8dee9',
		normal: ['#14161b', '#f0626e', '#8fcf6f', '#e8c266', '#61a8f0', '#c882e0', '#4fc4d0', '#d8dee9'],
		bright: ['#5c6370', '#ff7b86', '#a8e085', '#ffd980', '#7cbcff', '#dc9cf0', '#6fdde8', '#ffffff'],
	},
	light: {
		background: '#ffffff',
		foreground: '#333333',
		normal: ['#000000', '#cd3131', '#00bc00', '#949800', '#0451a5', '#bc05bc', '#0598bc', '#555555'],
		bright: ['#666666', '#cd3131', '#14ce14', '#b5ba00', '#0451a5', '#bc05bc', '#0598bc', '#a5a5a5'],
	},
};

/** Each block's rectangle, as shares of a cell (left, top, width, height), and its opacity. */
const BLOCKS = {
	...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((glyph, at) => [glyph, [0, (7 - at) / 8, 1, (at + 1) / 8, 1]])),
	...Object.fromEntries([...'░▒▓'].map((glyph, at) => [glyph, [0, 0, 1, 1, (at + 1) / 4]])),
	'▀': [0, 0, 1, 0.5, 1],
	'▌': [0, 0, 0.5, 1, 1],
	'▐': [0.5, 0, 0.5, 1, 1],
	'▖': [0, 0.5, 0.5, 0.5, 1],
	'▗': [0.5, 0.5, 0.5, 0.5, 1],
	'▘': [0, 0, 0.5, 0.5, 1],
	'▝': [0.5, 0, 0.5, 0.5, 1],
	'━': [0, 0.42, 1, 0.16, 1],
	'─': [0, 0.47, 1, 0.06, 1],
};

/** One of the terminal's 256 colours. */
function colourOf(index, { normal, bright }) {
	if (index < 16) return [...normal, ...bright][index];
	const levels =
		index >= 232
			? Array(3).fill(8 + 10 * (index - 232))
			: [36, 6, 1].map((unit) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / unit) % 6]);
	return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

/** The colours of a cell's text and of its background, in a theme. */
export function coloursOf(cell, theme) {
	const palette = THEMES[theme];
	const colours = [
		cell.isFgDefault() ? palette.foreground : colourOf(cell.getFgColor(), palette),
		cell.isBgDefault() ? palette.background : colourOf(cell.getBgColor(), palette),
	];
	return cell.isInverse() ? colours.reverse() : colours;
}

/** Text as XML's character references. */
const escaped = (text) => [...text].map((character) => `&#${character.codePointAt(0)};`).join('');

/** The picture of a window, in the `dark` or the `light` theme. */
export function toSvg(window, theme = 'dark') {
	const { background } = THEMES[theme];
	const { cols, rows } = window.emulator;
	const [papers, blocks, texts] = [new Map(), new Map(), []];
	const fill = (paths, paint, x, y, w, h) =>
		paths.set(
			paint,
			`${paths.get(paint) ?? ''}M${+(x * WIDTH).toFixed(1)} ${+(y * HEIGHT).toFixed(1)}h${w * WIDTH}v${+(h * HEIGHT).toFixed(1)}h${-w * WIDTH}z`,
		);
	for (let at = 0; at < cols * rows; at++) {
		const [x, y] = [at % cols, Math.floor(at / cols)];
		const cell = window.cell(x, y);
		// The second half of a wide character has no width, and was drawn with the first.
		const span = cell.getWidth();
		if (span === 0) continue;
		const [ink, paper] = coloursOf(cell, theme);
		const glyph = cell.getChars().trim();
		const block = BLOCKS[glyph];
		const opacity = (cell.isDim() ? 0.55 : 1) * (block?.[4] ?? 1);
		const paint = `fill="${ink}"${opacity < 1 ? ` opacity="${opacity.toFixed(2)}"` : ''}`;
		if (paper !== background) fill(papers, `fill="${paper}"`, x, y, span, 1);
		if (block) fill(blocks, paint, x + block[0], y + block[1], block[2], block[3]);
		else if (glyph)
			texts.push(
				`<text x="${(x + span / 2) * WIDTH}" y="${y * HEIGHT + 14}" ${paint}${cell.isBold() ? ' font-weight="bold"' : ''}>${escaped(glyph)}</text>`,
			);
	}
	const [width, height] = [cols * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}">`,
		`<rect x="${-MARGIN}" y="${-MARGIN}" width="${width}" height="${height}" rx="8" fill="${background}"/>`,
		`<g shape-rendering="crispEdges">${[...papers, ...blocks].map(([paint, path]) => `<path ${paint} d="${path}"/>`).join('\n')}</g>`,
		`<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14.5" text-anchor="middle">${texts.join('')}</g>`,
		'</svg>\n',
	].join('\n');
}
