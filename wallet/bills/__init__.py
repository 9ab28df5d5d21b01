"""Reading Alipay's and WeChat Pay's trade bills, as downloaded or after a trip through Excel."""
