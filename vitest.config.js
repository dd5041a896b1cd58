import { defineConfig } from 'vitest/config';

export default defineConfig({
	test: {
		include: ['test/**/*.test.js'],
		// The time limits only guard against a hang; speed is for the benchmarks to show.
		testTimeout: 180_000,
		expect: { poll: { timeout: 30_000 } },
		// By default Vitest leaves one core free, but most of these tests spend much of their time waiting.
		maxWorkers: '100%',
		globalSetup: 'test/scratch.js',
		setupFiles: 'test/seed.js',
		reporters: ['default', './harness/left-out.mjs'],
	},
});
