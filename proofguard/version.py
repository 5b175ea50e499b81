"""The release, and the version of the JSON result format."""

VERSION = "3.0.0"
SCHEMA = 1
