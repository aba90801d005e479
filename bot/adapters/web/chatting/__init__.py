"""The parts of a chat request and of its stream."""
