"""`python -m proofguard`, and the way into the command for the launcher."""

import gc
import os


def main() -> None:
    """Imports are in here, so that a damaged installation still gives a status line."""
    gc.set_threshold(500_000, 50, 100)  # what the imports build lives to the end
    try:
        from proofguard.command.main import main as run_command

        run_command()
    except Exception as error:  # a traceback would exit with 1, which means VerifiedBad
        cause = ascii(f"{type(error).__name__}: {error}")[1:-1]
        try:
            os.write(1, f"% SZS status Unknown : ProofGuard cannot run: {cause}\n".encode())
        finally:
            os._exit(3)


if __name__ == "__main__":
    main()
