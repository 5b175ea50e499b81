"""Verdicts on random problems and partial models agree with trying every completion."""

from support.model_properties import ModelProperties


class RandomModels(ModelProperties):
    def test_verdicts_agree_with_an_independent_evaluator(self):
        self.agree_with_an_independent_evaluator(range(100, 1500))

    def test_damaged_models(self):
        self.survive_damage(range(30, 1000))
