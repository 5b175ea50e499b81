"""`--serve`, as a caller in any language meets it."""

import json
import subprocess
import sys

from support.batches import BAD, GOOD, PROBLEM, ProofsTest, needs_proc, wait_until


def request(id, proof=GOOD, **options):
    return json.dumps({"id": id, "proof": proof, "problem": PROBLEM, **options}).encode() + b"\n"


class Serving(ProofsTest):
    def serve(self, *arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-S", self.checker / "proover-check", "--serve", *arguments]
        server = subprocess.Popen(command, env=self.environment, cwd=self.folder, **pipes)
        self.addCleanup(server.__exit__, None, None, None)
        self.addCleanup(server.kill)
        return server

    def send(self, server, data):
        server.stdin.write(data)
        server.stdin.flush()

    def answers(self, lines, *arguments):
        server = self.serve(*arguments)
        stdout, stderr = server.communicate(b"".join(lines), timeout=60)
        self.assertEqual((server.returncode, stderr), (0, b""))
        return [json.loads(line) for line in stdout.splitlines()]

    def test_a_record_comes_while_stdin_is_open(self):
        server = self.serve("--jobs", "2", "--profile", "strict")
        for line, expected in [
            (request("a", profile="sound", trim="out.s"), ("a", "VerifiedGood", "sound")),
            (request({"n": [1]}, BAD), ({"n": [1]}, "VerifiedBad", "strict")),
        ]:
            self.send(server, line)
            record = json.loads(server.stdout.readline())
            self.assertEqual((record["id"], record["verdict"], record["profile"]), expected)
            self.assertEqual(len(record["steps"]), 4)
        self.assertIn("$false", (self.folder / "out.s").read_text())

    def test_a_line_that_is_no_request_is_answered_and_the_rest_go_on(self):
        wrong = [
            (b"hello\n", None, "not JSON"),
            (b"\n", None, "not JSON"),
            (b'"\xff"\n', None, "utf-8"),
            (b"[1]\n", None, "expected a JSON object"),
            (b"[" * 100_000 + b"\n", None, "recursion"),
            (b'{"id": NaN, "proof": ""}\n', None, "float"),
            (b'{"id": 1}\n', 1, "'proof' is missing"),
            (request(2, 7), 2, "proof must be a str"),
            (request(3, timelimit=1), 3, "'timelimit' is none of"),
            (request(4, opaque="false"), 4, "true or false"),
            (request(5, claim="proof"), 5, "claim must be one of"),
            (request(6, time_limit=10**400), 6, "too large"),
        ]
        *refused, last = self.answers([*(line for line, _, _ in wrong), request(9).rstrip()])
        self.assertEqual(len(refused), len(wrong))
        for record, (_, id, why) in zip(refused, wrong):
            self.assertEqual((record["id"], record["exit_code"]), (id, 2))
            self.assertEqual(record["fault"], "problem")
            self.assertIn(why, record["reason"])
        self.assertEqual((last["id"], last["verdict"]), (9, "VerifiedGood"))

    def test_a_hang_or_a_dead_worker_costs_one_answer(self):
        for action in ("kill -STOP $PPID", "kill -KILL $PPID"):
            self.fake_e(action)
            limit = 0.5 if "STOP" in action else 30
            lines = [request(1, backend="e", time_limit=limit), request(2)]
            found = [(each["id"], each["fault"]) for each in self.answers(lines, "--jobs", "1")]
            self.assertEqual(found, [(1, "checker"), (2, None)])

    @needs_proc
    def test_a_busy_server_reads_no_more_and_nothing_outlives_its_caller(self):
        self.fake_e("exec sleep 60")
        server = self.serve("--jobs", "1")
        self.send(server, request(1, backend="e"))
        wait_until(self.pids)
        self.send(server, request(2))
        with open(f"/proc/{server.pid}/fd/0", "rb", buffering=0) as unread:
            self.assertEqual(unread.read(1000), request(2))
        server.stdout.close()
        self.assertEqual(server.wait(30), 3)
        self.assert_processes_end()
