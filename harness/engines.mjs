// Tests in Firefox and WebKit, through one small page over either's driver.
// A driver has `load(url)`, `reload()`, `run(work, ...args)`, `clickAt({ x, y })`, `press(key)` and `close()`.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { FIREFOX, startFirefox } from './firefox.mjs';
import { startWebKit, WEBKIT } from './webkit.mjs';

/** Each engine: its name, whether this machine has it, and how it starts. */
export const ENGINES = [
	{ name: 'Firefox', found: Boolean(FIREFOX), start: startFirefox },
	{ name: 'WebKit', found: Boolean(WEBKIT), start: startWebKit },
];

/** How long a page may take to show what is awaited. It guards against a hang; it measures nothing. */
const PATIENCE_MS = 60_000;

/**
 * In the page: gathers what goes wrong from now on in `troubles`, and adds `inputDelay` to the time of every event. That grows
 * by a second before each press, so that the machine's speed never makes two presses a double.
 */
function prepare() {
	Object.assign(window, { troubles: [], inputDelay: 0 });
	for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
		addEventListener(type, (event) =>
			window.troubles.push(`${type}: ${event.message ?? event.reason ?? event.violatedDirective}`),
		);
	const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
	Object.defineProperty(Event.prototype, 'timeStamp', {
		get() {
			return stamp.call(this) + window.inputDelay;
		},
	});
}

/** In the page: the middle of the first match with some text, once it is enabled, uncovered and has stood still for a frame. */
async function pointOf(selector, text) {
	const element = [...document.querySelectorAll(selector)].find(({ textContent }) => textContent.includes(text));
	if (!element || element.closest('[aria-disabled="true"], [aria-busy="true"]')) return null;
	const middle = () => {
		const { x, y, width, height } = element.getBoundingClientRect();
		return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
	};
	const before = middle();
	await new Promise(requestAnimationFrame);
	const { x, y } = middle();
	return x === before.x && y === before.y && element.contains(document.elementFromPoint(x, y)) ? before : null;
}

/** A page in an engine. Its clicks and keys come through the browser's own input. */
export class EnginePage {
	/** Takes over a driver that has started. */
	constructor(driver) {
		this.driver = driver;
	}

	/** Gives what a function returns in the page. */
	run(work, ...args) {
		return this.driver.run(work, ...args);
	}

	/** Runs a function in the page until it gives something, and gives that. */
	async until(work, ...args) {
		for (const end = performance.now() + PATIENCE_MS; performance.now() < end; await sleep(20)) {
			const value = await this.run(work, ...args);
			if (value) return value;
		}
		const shown = await this.run(() =>
			[location.href, document.getElementById('app')?.textContent, ...window.troubles].join('\n'),
		);
		throw new Error(`Gave up waiting for ${work.name || work} with ${JSON.stringify(args)} at ${shown}`);
	}

	/** Waits for an element with some text. */
	shows(selector, text = '') {
		const isThere = (wanted, part) =>
			[...document.querySelectorAll(wanted)].some(({ textContent }) => textContent.includes(part));
		return this.until(isThere, selector, text);
	}

	/** The labels of the elements that match. */
	labels(selector) {
		return this.run(
			(wanted) => [...document.querySelectorAll(wanted)].map((each) => each.getAttribute('aria-label')),
			selector,
		);
	}

	/** Clicks an element with some text, as soon as it can be clicked. */
	async click(selector, text = '') {
		const point = await this.until(pointOf, selector, text);
		await this.deliberately(() => this.driver.clickAt(point));
	}

	/** Presses the key of a character. */
	press(key) {
		return this.deliberately(() => this.driver.press(key));
	}

	/** Makes a press that the page sees as coming a second after the last. */
	async deliberately(press) {
		await this.run(() => {
			window.inputDelay += 1000;
		});
		await press();
	}

	/** Loads the app at an address. */
	async load(url) {
		await this.driver.load(url);
		await this.run(prepare);
	}

	/** Loads the page again. */
	async reload() {
		await this.expectNoTrouble();
		await this.driver.reload();
		await this.run(prepare);
	}

	/** Checks that the page has had no error, and no breach of its security policy. */
	async expectNoTrouble() {
		expect(await this.run(() => window.troubles)).toEqual([]);
	}
}

/** Opens an address in a new browser with a new profile, until the test ends. Any trouble in the page fails the test. */
export async function visitIn(engine, url) {
	const starting = engine.start().then((driver) => new EnginePage(driver));
	onTestFinished(async () => {
		const page = await starting;
		await page.expectNoTrouble().finally(() => page.driver.close());
	}, PATIENCE_MS);
	const page = await starting;
	await page.load(url);
	return page;
}
