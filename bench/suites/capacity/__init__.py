"""The suite behind `bench/capacity`: bots, arrivals and bytes, against an earlier revision."""
