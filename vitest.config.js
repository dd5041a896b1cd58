import { defineConfig } from 'vitest/config';

export default defineConfig({
	// The time limit only guards against a hang; speed is for the benchmarks to show.
	test: { include: ['test/**/*.test.js'], testTimeout: 180_000, globalSetup: 'test/scratch.js', setupFiles: 'test/seed.js' },
});
