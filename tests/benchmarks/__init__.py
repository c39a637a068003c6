"""Speed and memory beside their baselines. docs/performance.md explains each row."""
