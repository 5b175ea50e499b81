"""What to ask the kernel, and when. A fault here cannot make a non-theorem good."""
