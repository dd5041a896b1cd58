// Tests in a real Chromium, with one server and one browser for each test file. A script uses chromium.mjs instead.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { CHROMIUM, closeAll, openPage } from './chromium.mjs';
import { keepInputTime } from './hands.mjs';

export { DESKTOP, PHONE, PLAIN_HOST, ready } from './chromium.mjs';

afterAll(closeAll, 60_000);

/** Vitest's `test`, with its `each` and the rest, but skipped where there is no Chromium. */
export const browserTest = test.skipIf(!CHROMIUM);

/**
 * Opens a route as `openPage` does, until the test ends. Any page error, breach of the policy or outside request fails it.
 * Every press is a deliberate one; a double is made with `inOneRun` or `handOn`.
 */
export async function visit(route, options = {}) {
	const before = (page) =>
		page
			.context()
			.addInitScript(keepInputTime)
			.then(() => options.before?.(page));
	const page = await openPage(route, { ...options, before });
	onTestFinished(async () => {
		await page.context().close();
		expect(page.troubles).toEqual([]);
	}, 60_000);
	return page;
}

/** Checks that axe-core finds nothing on a page. It goes in through the debugger, so the security policy stays in force. */
export async function expectAccessible(page) {
	if (!(await page.evaluate(() => 'axe' in window)))
		await page.evaluate(`${readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')}; undefined`);
	const found = await page.evaluate(async () => {
		// Preloading would copy the stylesheet into a <style> element, which the policy forbids.
		const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
		return violations.flatMap(({ id, nodes }) =>
			nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
		);
	});
	expect(found).toEqual([]);
}
