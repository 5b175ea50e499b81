"""A root file system with nothing in it but glibc 2.17, which is CentOS 7's, and BusyBox."""

import os
import shutil
import stat

from support.delivery import output_of, run

PROGRAMS = ("micromamba", "busybox", "unshare", "chroot")
NOBODY = 65534
DEVICES = {"null": 3, "urandom": 9}


class OldLinux:
    def __init__(self, folder):
        self.root = folder / "root"
        channel = ("--override-channels", "--channel", "conda-forge", "--no-deps")
        conda = folder / "conda"
        output_of(
            "micromamba", "create", "--yes", "--prefix", conda, *channel, "sysroot_linux-64=2.17"
        )
        libraries = conda / "x86_64-conda-linux-gnu/sysroot/lib64"
        shutil.copytree(libraries, self.root / "lib64", symlinks=True)
        for name in ("bin", "dev"):
            (self.root / name).mkdir()
        shutil.copy(shutil.which("busybox"), self.root / "bin")  # it must be busybox-static's
        for name in ("sh", "env", "readlink", "tar"):
            (self.root / "bin" / name).symlink_to("busybox")
        for name, minor in DEVICES.items():
            os.mknod(self.root / "dev" / name, stat.S_IFCHR, os.makedev(1, minor))
            os.chmod(self.root / "dev" / name, 0o666)

    def inner(self, path):
        """What a path below the root is called inside it."""
        return f"/{path.relative_to(self.root)}"

    def run(self, *command, cwd="/", user=NOBODY, env=None, under=(), **options):
        """With no network, and no variable but those of `env`. `under` runs outside the root."""
        enter = ("unshare", "--net", "chroot", f"--userspec={user}:{user}", self.root)
        change_folder = ("/bin/sh", "-c", 'cd "$0" && exec "$@"', cwd)
        variables = [f"{name}={value}" for name, value in (env or {}).items()]
        return run(
            *under, *enter, *change_folder, "/bin/env", "-i", *variables, *command, **options
        )
