"""The release, and the version of the JSON result format."""

VERSION = "2.1.0"
SCHEMA = 1
