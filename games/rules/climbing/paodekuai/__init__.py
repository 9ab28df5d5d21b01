"""Pao De Kuai (跑得快): two or three players race to empty their hands."""
