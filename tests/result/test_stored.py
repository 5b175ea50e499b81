"""Releases 2.0.0 and 2.1.0 wrote the files beside this one, from the README's examples."""

import pickle
import unittest
from dataclasses import fields
from unittest import mock

from support import ROOT

from proofguard import Result, Step, load_results
from proofguard.result import stored


def pickled_by(release):
    return pickle.loads((ROOT / f"tests/result/pickles/{release}.pickle").read_bytes())


class Stored(unittest.TestCase):
    def assert_whole(self, thing, record):
        for name in {entry.name for entry in fields(thing)} - {"_json"}:
            value = getattr(thing, name)
            self.assertEqual(value, record[name]) if name in record else self.assertFalse(value)

    def test_pickles_of_earlier_releases_open_whole_with_the_new_fields_empty(self):
        for release in ("2.0.0", "2.1.0"):
            with self.subTest(release):
                content = pickled_by(release)
                results = content["results"]
                self.assertEqual([type(result) for result in results], [Result] * 3)
                self.assertEqual([result.ok for result in results], [False, True, True])
                self.assertEqual(results[0].versions["proofguard"], release)
                self.assertEqual((type(content["flaw"]), content["flaw"].name), (Step, "leap"))
                self.assertEqual(results[0].flaws, [content["flaw"]])
                for result in results:
                    self.assertIsNone(result.judgement)
                    self.assert_whole(result, result.to_dict())
                    for step, record in zip(result.steps, result.to_dict()["steps"]):
                        self.assert_whole(step, record)

    def test_a_batch_of_release_2_1_loads_whole_with_the_new_fields_empty(self):
        results = load_results(ROOT / "tests/result/batch-2.1.0.jsonl")
        self.assertEqual([result.ok for result in results], [True, False, True])
        for result in results:
            self.assertEqual([result.solver, result.claimed, result.judgement], [None] * 3)
            self.assert_whole(result, result.to_dict())

    def test_todays_pickles_have_a_version_and_a_later_one_is_refused(self):
        content = pickled_by("2.1.0")
        for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
            self.assertEqual(pickle.loads(pickle.dumps(content, protocol)), content)
        with mock.patch.object(stored, "PICKLE_VERSION", stored.PICKLE_VERSION + 1):
            later = pickle.dumps(content)
        with self.assertRaisesRegex(ValueError, "needs a later release"):
            pickle.loads(later)
