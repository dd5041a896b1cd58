// The browser version in Chromium, served by `recreio serve`. The page's processor is slowed four times, except for the city.
// Chromium slows the main thread only, so the worker thinks at full speed. Every run has a new profile, with nothing cached.
import { setTimeout as sleep } from 'node:timers/promises';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { mines } from '../dist/index.js';
import { DESKTOP, openPage, PHONE, PLAIN_HOST, ready } from '../harness/chromium.mjs';
import { clumsyGesture, doubleTap, handOn, middle } from '../harness/hands.mjs';
import { mean, quantile, times } from './tools.mjs';

const SLOWING = 4;

/** How long a player looks at a new board, in milliseconds. Chromium is still setting its window up meanwhile. */
const LOOK_MS = 1000;

/** How long a quick finger rests on the screen, in milliseconds. */
const PRESS_MS = 50;

/** 1.6 Mbit/s down and 750 kbit/s up, in bytes a second, with 150 ms added to each request. */
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Both take touches. The phone has two device pixels to a CSS pixel, and the desktop shows a whole 40×20 field. */
const DEVICES = { phone: { ...PHONE, deviceScaleFactor: 2 }, desktop: { ...DESKTOP, hasTouch: true } };

/** Slows a page's processor, and its network too if conditions are given. */
async function slowDown(page, network) {
	const session = await page.context().newCDPSession(page);
	await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWING });
	if (!network) return;
	await session.send('Network.enable');
	await session.send('Network.emulateNetworkConditions', network);
}

/** Gives what `work` makes of a route's page, with animations on. Anything that goes wrong in the page spoils the run. */
async function measure(route, options, work) {
	const page = await openPage(route, { device: DEVICES.phone, motion: true, ...options });
	try {
		const result = await work(page);
		if (page.troubles.length > 0) throw new Error(page.troubles.join('\n'));
		return result;
	} finally {
		await page.context().close();
	}
}

/** In the page: `painted()` gives the time at which the main thread has finished the next frame. */
function definePainted() {
	// A message that is posted in a frame's callback arrives after that frame's style, layout and paint.
	window.painted = () =>
		new Promise((resolve) => {
			const { port1, port2 } = new MessageChannel();
			port1.onmessage = () => resolve(performance.now());
			requestAnimationFrame(() => port2.postMessage(null));
		});
}

/** In the page: `opening` gives the time from the navigation to the first frame with a cell, and what had come by then. */
function watchOpening() {
	window.opening = new Promise((resolve) => {
		const observer = new MutationObserver(async () => {
			if (!document.querySelector('main[data-status] [role="gridcell"]')) return;
			observer.disconnect();
			const ms = await window.painted();
			const files = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
			resolve({ ms, files: files.length, bytes: files.reduce((sum, file) => sum + file.encodedBodySize, 0) });
		});
		observer.observe(document, { childList: true, subtree: true });
	});
}

/** Opens the first field, with more options for the page and on some network. */
function openField(options, network) {
	const before = async (page) => {
		await page.addInitScript(definePainted);
		await page.addInitScript(watchOpening);
		await slowDown(page, network);
	};
	// The page is left alone until it has had time to open, or the asking would count as its own work.
	const ask = (page) => sleep(2 * LOOK_MS).then(() => page.evaluate(() => window.opening));
	return measure('mines', { ...options, before, unwatched: true }, ask);
}

/** In the page: `tapped` gives the time from the next lifting of a finger to the end of the first frame with its result. */
function watchTap() {
	window.tapped = new Promise((resolve, reject) => {
		setTimeout(reject, 30_000, new Error('The tap changed no cell.'));
		const onLift = ({ timeStamp }) => {
			const observer = new MutationObserver(async (changes) => {
				observer.disconnect();
				resolve({ ms: (await window.painted()) - timeStamp, cells: changes.length });
			});
			observer.observe(document.querySelector('[role="grid"]'), { subtree: true, attributeFilter: ['aria-label'] });
		};
		addEventListener('pointerup', onLift, { once: true, capture: true });
	});
}

/** In the page: the hidden cells that are wholly in sight, each with its number and its middle. */
function hiddenInSight() {
	const room = document.querySelector('[role="grid"]').parentElement.getBoundingClientRect();
	return [...document.querySelectorAll('[role="gridcell"]')].flatMap((element, cell) => {
		const { left, right, top, bottom } = element.getBoundingClientRect();
		const inside = left >= room.left && right <= room.right && top >= room.top && bottom <= room.bottom;
		return inside && element.ariaLabel.endsWith('hidden') ? [{ cell, x: (left + right) / 2, y: (top + bottom) / 2 }] : [];
	});
}

/** Puts a finger down and lifts it. Playwright's own tap does both at once, which would count the press's work as the lift's. */
async function tap(session, { x, y }) {
	await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
	await sleep(PRESS_MS);
	await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Taps up to so many safe cells of a 40×20 field. The library plays the same game alongside, to tell which are safe. */
async function tapField(page, seed, most) {
	await page.getByRole('grid').waitFor();
	await page.evaluate(definePainted);
	await sleep(LOOK_MS);
	await slowDown(page);
	const session = await page.context().newCDPSession(page);
	let state = mines.setup(mines.options({ level: 'max' }).value, seed);
	const taps = [];
	while (taps.length < most) {
		// The taps are scattered, so that many of them flood.
		const scattered = (await page.evaluate(hiddenInSight)).sort((a, b) => ((a.cell * 337) % 800) - ((b.cell * 337) % 800));
		const after = ({ cell }) => mines.play(state, { kind: 'reveal', cell }).value;
		const target = scattered.find((each) => !mines.outcome(after(each)));
		if (!target) break;
		state = after(target);
		await page.evaluate(watchTap);
		// The answer is asked for before a fast player's pause, which keeps the script's own work out of the measure.
		const [tapped] = await Promise.all([page.evaluate(() => window.tapped), sleep(120).then(() => tap(session, target))]);
		taps.push(tapped);
	}
	return taps;
}

/** The wall time and the processor time of the longest task on a page's main thread during some work, from Chromium's trace. */
async function longestTask(page, work) {
	const browser = page.context().browser();
	// Without `-*` Chromium records its default categories too, whose cost would count as the page's.
	await browser.startTracing(page, { categories: ['-*', 'disabled-by-default-devtools.timeline'] });
	await work();
	const { traceEvents } = JSON.parse(await browser.stopTracing());
	const mains = traceEvents.filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain');
	const tasks = traceEvents.filter(
		({ name, pid, tid }) => name === 'RunTask' && mains.some((main) => main.pid === pid && main.tid === tid),
	);
	const longest = (field) => (tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000).toFixed(1);
	return `${longest('dur')} ms (of the processor's time, ${longest('tdur')}), among ${tasks.length} tasks`;
}

/** Waits for an element. Playwright's own waiting would add its tasks to the page's, and this adds only a query now and then. */
async function quietlyAwait(page, selector) {
	for (const end = performance.now() + 60_000; performance.now() < end; await sleep(100))
		if (await page.evaluate((wanted) => document.querySelector(wanted) !== null, selector)) return;
	throw new Error(`No ${selector} in ${page.url()}`);
}

/** Asks the coach for a hint, follows it and lets the computers answer, so many times. */
async function followHints(page, count) {
	for (let hint = 0; hint < count; hint++) {
		await page.keyboard.press('i');
		await quietlyAwait(page, '.play-status[data-tone="hint"]');
		await page.keyboard.press('Space');
		await quietlyAwait(page, 'main:not([aria-busy="true"]) .play-status:not([data-tone="hint"])');
	}
}

/** In the page: the time between frames, for so many milliseconds. */
async function frameGaps(ms) {
	const stamps = [await new Promise(requestAnimationFrame)];
	while (stamps.at(-1) - stamps[0] < ms) stamps.push(await new Promise(requestAnimationFrame));
	return stamps.slice(1).map((stamp, at) => stamp - stamps[at]);
}

/** Builds a whole city, then keeps it turning with V, pressed again before each turn has ended. Gives the time between frames. */
async function turnCity(page, ms) {
	for (let turn = 0; turn < 48; turn++) {
		await ready(page);
		await page
			.getByRole('gridcell', { name: new RegExp(`^${'ABCDE'[(turn % 12) % 5]}${Math.floor((turn % 12) / 5) + 1}\\b`) })
			.click();
	}
	await page.waitForSelector('main[data-status="over"]');
	await page.keyboard.press('Escape');
	const gaps = page.evaluate(frameGaps, ms);
	for (const end = performance.now() + ms; performance.now() < end; await sleep(300)) await page.keyboard.press('v');
	return gaps;
}

/** In the page: how many moves the stored games have. */
async function storedMoves() {
	const done = (request) => new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
	const database = await done(indexedDB.open('recreio'));
	const all = (store) => done(database.transaction(store).objectStore(store).getAll());
	const [saves, records] = [await all('saves'), await all('records')];
	database.close();
	return [...saves.map(({ moves }) => moves), ...records.map(({ moves }) => moves.length)].reduce((sum, each) => sum + each, 0);
}

/** The gestures that are no move. The last two are double taps whose first only uncovers the board. */
const GESTURES = ['pan', 'rest', 'pinch', 'cancel', 'pinch', 'go on', 'close the menu'];

/** Makes so many seeded gestures on a page's board, and gives the moves that they made, and those of a tap or two after them. */
async function fumble(page, seed, count) {
	const generator = xoroshiro128plus(seed);
	const random = () => uniformFloat64(generator);
	const [hand, grid] = [await handOn(page), page.getByRole('grid').first()];
	const button = (name) => page.getByRole('button', { name, exact: true });
	const box = await page.locator('.play-board').boundingBox();
	const before = await page.evaluate(storedMoves);
	await slowDown(page);
	for (let made = 0; made < count; made++) {
		const kind = GESTURES[made % GESTURES.length];
		const twice = (point) => hand(doubleTap(point, 40 + 260 * random(), 12 * random()));
		if (kind === 'go on') {
			await page.keyboard.press('p');
			await twice(await middle(button('Go on')));
		} else if (kind === 'close the menu') {
			await button('Menu').click();
			const menu = await page.getByRole('dialog').boundingBox();
			await twice({ x: box.x + 20 + (box.width - 60) * random(), y: menu.y - 25 });
			await page.getByRole('dialog').waitFor({ state: 'detached' });
		} else await hand(clumsyGesture(kind, box, random));
	}
	await sleep(600);
	const unmeant = (await page.evaluate(storedMoves)) - before;
	// A board that had stopped listening would make no move either. Skyliners takes one tap to show a piece, and one to place it.
	const open = await grid.evaluate((element) => {
		const reached = [...element.querySelectorAll('[role="gridcell"]')].find((cell) => {
			const { x, y, width, height } = cell.getBoundingClientRect();
			return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
		});
		return reached.getBoundingClientRect().toJSON();
	});
	await hand(doubleTap({ x: open.x + open.width / 2, y: open.y + open.height / 2 }, 600, 0));
	await sleep(600);
	return { unmeant, meant: (await page.evaluate(storedMoves)) - before - unmeant };
}

export const benchmarks = {
	// The bodies as they came over the wire. At a plain http address Chromium accepts no brotli.
	async 'bytes before the first field'() {
		const [brotli, gzip] = [await openField({}), await openField({ host: PLAIN_HOST })];
		return `${brotli.bytes} with brotli, ${gzip.bytes} with gzip, in ${brotli.files} files`;
	},

	async 'opening to a playable field, at 1.6 Mbit/s and 150 ms'({ scaled }) {
		const ms = [];
		for (let run = 0; run < scaled(15); run++) ms.push((await openField({}, SLOW_NETWORK)).ms);
		return `median ${quantile(ms, 0.5).toFixed(0)} ms, worst ${quantile(ms, 1).toFixed(0)}, of ${ms.length}`;
	},

	// Each game has at most 25 taps, so first taps and floods are a far larger share than the 1% that the percentile leaves out.
	async 'tap to paint on 40×20'({ seed, scaled }) {
		const lines = [];
		for (const [name, device] of Object.entries(DEVICES)) {
			const [taps, wanted] = [[], scaled(400)];
			for (let game = seed; taps.length < wanted; game++) {
				const play = (page) => tapField(page, game, Math.min(25, wanted - taps.length));
				taps.push(...(await measure(`mines?level=max&seed=${game}`, { device }, play)));
			}
			const floods = taps.map(({ cells }) => cells).filter((cells) => cells > 1);
			lines.push(
				`${name}: ${times(taps.map(({ ms }) => ms))}; ${floods.length} floods, of up to ${Math.max(...floods)} cells`,
			);
		}
		return lines;
	},

	// Every task counts, including those that show the hints, the odds and the moves.
	async 'the longest main-thread task while hard or the coach thinks'({ seed, scaled }) {
		const scenes = [
			{ route: 'mines?level=expert&no-guess', odds: true },
			{ route: 'naval?fleet=classic&players=human,hard', odds: true },
			{ route: 'skyliners?players=human,hard,hard,hard', odds: false },
		];
		const lines = [];
		for (const { route, odds } of scenes) {
			const longest = await measure(`${route}&seed=${seed}`, {}, async (page) => {
				if (route.startsWith('naval')) await page.getByRole('button', { name: 'Start', exact: true }).click();
				await page.waitForSelector('main[data-status]:not([aria-busy="true"])');
				await page.locator('[role="grid"][tabindex="0"]').first().focus();
				await sleep(LOOK_MS);
				await slowDown(page);
				return longestTask(page, async () => {
					if (odds) await page.keyboard.press('o');
					await followHints(page, scaled(10));
				});
			});
			lines.push(`${route}: ${longest}`);
		}
		return lines;
	},

	async 'gestures that are no move'({ seed, scaled }) {
		const scenes = [
			{ route: 'mines?level=max', count: 600 },
			{ route: 'mines?level=max', press: 'Flag', count: 400 },
			{ route: 'naval?fleet=international', press: 'Start', count: 500 },
			{ route: 'skyliners?players=4', count: 500 },
		];
		// Nothing here is timed, so the scenes run side by side.
		const lines = scenes.map(async ({ route, press, count }, at) => {
			const { unmeant, meant } = await measure(`${route}&seed=${seed}`, {}, async (page) => {
				if (press) await page.getByRole('button', { name: press, exact: true }).click();
				await sleep(LOOK_MS);
				await ready(page);
				return fumble(page, seed * scenes.length + at, scaled(count));
			});
			return `${route}${press ? `, after ${press}` : ''}: ${unmeant} moves from ${scaled(count)}; then ${meant} from taps`;
		});
		return Promise.all(lines);
	},

	async 'turning a finished city, with no slowing'({ seed, scaled }) {
		const lines = [];
		for (const [name, device] of Object.entries(DEVICES)) {
			const gaps = await measure(`skyliners?players=4&seed=${seed}`, { device }, (page) => turnCity(page, scaled(10_000)));
			lines.push(`${name}: ${(1000 / mean(gaps)).toFixed(1)} frames a second; between frames, ${times(gaps)}`);
		}
		return lines;
	},
};
