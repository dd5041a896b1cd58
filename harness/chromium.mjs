// Opens the browser version in a real Chromium, for tests, benchmarks and pictures alike. Tests use it through browser.mjs.
import { findProgram } from './find-program.mjs';
import { startServer } from './server.mjs';

/** The path of Chromium, if there is one. RECREIO_CHROMIUM names it where it is not on the PATH. */
export const CHROMIUM = process.env.RECREIO_CHROMIUM || findProgram('chromium', 'chromium-browser');

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** A name that leads to loopback, but that the browser trusts no more than an address on a home network. */
export const PLAIN_HOST = 'recreio.test';

/** How long a page may take to show what is awaited. It guards against a hang; it measures nothing. */
const PATIENCE_MS = 30_000;

/** The server and the browser, once a visit has needed them. */
let server;
let browser;

/** Starts Chromium, with none of its own traffic. */
async function launch() {
	if (!CHROMIUM) throw new Error('Chromium is not on the PATH. Install it, or name it in RECREIO_CHROMIUM.');
	const { chromium } = await import('playwright-core');
	const args = ['--disable-background-networking', '--disable-quic', `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`];
	return chromium.launch({ executablePath: CHROMIUM, args });
}

/** The address of the one server. */
async function serverUrl() {
	server ??= startServer();
	return (await server).url;
}

/** Gathers what goes wrong in any page of a context: an error, a breach of the security policy, a request to another site. */
function watch(context, origin) {
	const troubles = [];
	context.on('weberror', (report) => troubles.push(report.error().stack || String(report.error())));
	context.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && troubles.push(message.text()));
	context.on('request', (request) => {
		if (/^https?:/.test(request.url()) && new URL(request.url()).origin !== origin)
			troubles.push(`Request to ${request.url()}`);
	});
	return troubles;
}

/** Waits until a page shows its content, with no computer about to move. */
export const ready = (page) => page.waitForSelector('main:not([aria-busy="true"])');

/**
 * Opens a route, such as `mines?seed=1`, in a new profile, and gives its Playwright page once `main` is there.
 * `page.troubles` lists what has gone wrong in that profile. The options:
 * - `device`: `PHONE`, `DESKTOP` or any options of a Playwright context.
 * - `theme`, `locale`: the system's.
 * - `host`: `PLAIN_HOST` for plain http.
 * - `motion`: whether animations run.
 * - `offline`: whether the service worker may register, which fetches every file.
 * - `site`: the address of the app, if not that of `recreio serve`.
 * - `before(page)`: runs before the page loads.
 * - `unwatched`: gives the page without waiting for `main`, since Playwright's first wait runs a large script in it.
 */
export async function openPage(route = '', options = {}) {
	const { device = DESKTOP, theme = 'light', locale = 'en-US', host, motion = false, offline = false, site, before } = options;
	browser ??= launch();
	const [chromium, address] = await Promise.all([browser, site ?? serverUrl()]);
	const url = new URL(`#/${route}`, address);
	if (host) url.hostname = host;
	const context = await chromium.newContext({
		locale,
		colorScheme: theme,
		reducedMotion: motion ? 'no-preference' : 'reduce',
		serviceWorkers: offline ? 'allow' : 'block',
		...device,
	});
	context.setDefaultTimeout(PATIENCE_MS);
	const troubles = watch(context, url.origin);
	const page = Object.assign(await context.newPage(), { troubles });
	await before?.(page);
	await page.goto(url.href);
	if (options.unwatched) return page;
	await page.waitForSelector('main').catch((error) => {
		throw new Error([error.message, ...troubles].join('\n'));
	});
	return page;
}

/** Closes the browser and stops the server. */
export async function closeAll() {
	const started = [browser?.then((each) => each.close()), server?.then((each) => each.stop())];
	[browser, server] = [];
	await Promise.allSettled(started);
}
