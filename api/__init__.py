"""HTTP, the live stream, the command line and the web console."""
